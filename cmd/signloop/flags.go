package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"signloop/anim"
	"signloop/assets"
	"signloop/assets/avatar"
)

// lexiconFlags choose the signs.
type lexiconFlags struct {
	Lexicon []string `file:"signs" sep:"none" placeholder:"DIR" help:"Add the signs in DIR, which override built-in ones. It may be repeated; later folders win."`
}

// languageFlags say how text becomes signs.
type languageFlags struct {
	Gloss bool `help:"The input is gloss, not English."`
	lexiconFlags
}

// rigFlags choose the avatar.
type rigFlags struct {
	Rig  string `file:"rig" placeholder:"FILE" help:"The avatar: a .glb, .gltf or .vrm file. The default is built in."`
	Map  string `file:"in" placeholder:"FILE" help:"A mapping file for the rig's bones, morphs, meshes and sites."`
	Skin string `placeholder:"COLOUR" help:"The built-in avatar's skin tone: #rrggbb or ${skinTones}."`
	Top  string `placeholder:"COLOUR" help:"The colour of the built-in avatar's top: #rrggbb or a CSS name."`
}

// loadRig also prints the rig's warnings.
func (f *rigFlags) loadRig(con *console) (rig *assets.Rig, err error) {
	switch {
	case f.Rig != "" && (f.Skin != "" || f.Top != ""):
		return nil, errors.New("--skin and --top colour the built-in avatar, so they do not go with --rig")
	case f.Rig != "":
		rig, err = assets.Load(f.Rig, f.Map)
	case f.Map != "":
		return nil, errors.New("--map needs --rig")
	default:
		rig, err = avatar.Load(avatar.Look{Skin: f.Skin, Top: f.Top})
	}
	if err != nil {
		return nil, err
	}
	con.warn("", rig.Warnings...)
	return rig, nil
}

// helpLists are the lists of names that the flags' help shows.
func helpLists() kong.Vars {
	var parameters []string
	for _, p := range anim.Parameters() {
		parameters = append(parameters, p.Name)
	}
	return kong.Vars{
		"skinTones":    strings.Join(avatar.SkinTones(), ", "),
		"speeds":       fmt.Sprintf("%v to %v", anim.MinSpeed, anim.MaxSpeed),
		"learnerSpeed": fmt.Sprint(anim.LearnerSpeed),
		"switches":     strings.Join(anim.Switches(), ", "),
		"groups":       strings.Join(slices.Sorted(maps.Keys(anim.SwitchGroups())), ", "),
		"parameters":   strings.Join(parameters, ", "),
	}
}
