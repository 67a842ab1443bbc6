package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"signloop/anim"
	"signloop/assets"
	"signloop/internal/audition"
	"signloop/internal/files"
	"signloop/internal/rigsheet"
	"signloop/render"
)

type rigCommand struct {
	File     string `arg:"" optional:"" file:"rig" help:"A .glb, .gltf or .vrm file. The default is the built-in avatar."`
	Output   string `short:"o" file:"out" placeholder:"FILE" help:"Draw the handshapes, face channels, skin sites and colliders in this PNG."`
	WriteMap string `file:"out" placeholder:"FILE" help:"Draft a mapping file, guessing the bones whose names are not recognised."`
	JSON     bool   `help:"Print the report as JSON."`
	rigFlags
	pictureFlags
}

func (rigCommand) Help() string {
	return `Prints the bones, face channels and meshes that were found, and what is missing. Then performs a few telling
signs, and says what goes wrong and which line of a mapping file mends it.

Examples:

	signloop rig avatar.glb
	signloop rig avatar.glb -o sheet.png
	signloop rig avatar.glb --write-map map.yaml
	signloop rig avatar.glb --map map.yaml`
}

func (c *rigCommand) Run(ctx context.Context, con *console) error {
	if c.File != "" && c.Rig != "" {
		return errors.New("name the rig once: as FILE or as --rig")
	}
	c.Rig = cmp.Or(c.File, c.Rig)
	if err := checkPNGName(c.Output); err != nil {
		return err
	}
	if c.Output != "" {
		render.Warm()
	}
	if c.WriteMap != "" {
		if err := c.writeDraft(con); err != nil {
			return err
		}
	}

	rig, err := c.loadRig(con)
	if refusal, ok := errors.AsType[*assets.Refusal](err); ok {
		if err := c.print(con, refusal.Report); err != nil {
			return err
		}
	}
	if err != nil && c.WriteMap != "" && c.Output == "" {
		con.warn("", "the draft is not yet enough: "+err.Error())
		return nil
	}
	if err != nil {
		return err
	}
	report, err := audition.Run(ctx, rig)
	if err != nil {
		return err
	}
	if err := c.print(con, report); err != nil || c.Output == "" {
		return err
	}
	return c.draw(ctx, con, rig)
}

// writeDraft also makes the draft the mapping that the report describes.
func (c *rigCommand) writeDraft(con *console) error {
	switch {
	case c.Rig == "":
		return errors.New("--write-map needs a rig's file")
	case c.Map != "":
		return errors.New("--write-map drafts a new mapping, so it does not go with --map")
	}
	draft, err := assets.DraftMapping(c.Rig)
	if err != nil {
		return err
	}
	// A mapping file is edited by hand, so a second run must not replace it.
	if info, err := os.Stat(c.WriteMap); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if old, _ := files.ReadTextFile(c.WriteMap); old != draft {
			return fmt.Errorf("%s already exists and is not this draft: remove it, or name another file", c.WriteMap)
		}
	}
	con.onCommit("Wrote %s. Check it, then pass it as --map.", c.WriteMap)
	return con.outputs.Fill(c.WriteMap, func(temp string) error {
		if info, err := os.Stat(temp); err == nil && info.Mode().IsRegular() {
			c.Map = temp
		}
		return os.WriteFile(temp, []byte(draft), 0o666)
	})
}

func (c *rigCommand) print(con *console, report *assets.Report) error {
	if c.JSON {
		return json.NewEncoder(con.stdout).Encode(report)
	}
	return report.WriteText(con.stdout)
}

func (c *rigCommand) draw(ctx context.Context, con *console, rig *assets.Rig) error {
	planner, err := anim.NewPlanner(rig, anim.Settings{})
	if err != nil {
		return err
	}
	r, err := c.renderer(con, rig)
	if err != nil {
		return err
	}
	defer r.Close()
	sheet, err := rigsheet.Draw(ctx, r, planner)
	if err != nil {
		return err
	}
	return con.writePNG(c.Output, sheet)
}
