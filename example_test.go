package signloop_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"signloop"
	"signloop/assets"
)

func Example() {
	rig, err := signloop.BuiltInRig() // or signloop.LoadRig("avatar.glb", "")
	if err != nil {
		log.Fatal(err)
	}
	signer, err := signloop.New(rig, signloop.Options{})
	if err != nil {
		log.Fatal(err)
	}
	performance, err := signer.Perform(context.Background(), "Thank you")
	if err != nil {
		log.Fatal(err)
	}

	highest := 0.0
	for player := performance.Play(); player.Step(); {
		highest = max(highest, rig.Tip(&player.State().Pose, assets.Right, assets.Middle).Y)
	}
	fmt.Println(performance.Signs[0].Gloss, "rises above the neck:", highest > rig.Rest[assets.Neck].Y)
	// Output: THANK-YOU rises above the neck: true
}

func builtInSigner() *signloop.Signer {
	rig, err := signloop.BuiltInRig()
	if err != nil {
		log.Fatal(err)
	}
	signer, err := signloop.New(rig, signloop.Options{})
	if err != nil {
		log.Fatal(err)
	}
	return signer
}

func ExampleSigner_With() {
	signer, err := builtInSigner().With(signloop.Options{Gloss: true, LeftHanded: true})
	if err != nil {
		log.Fatal(err)
	}
	performance, err := signer.Perform(context.Background(), "HELLO fs-ANA")
	if err != nil {
		log.Fatal(err)
	}
	for _, sign := range performance.Signs {
		fmt.Println(sign.Gloss, sign.Kind, performance.Dominant)
	}
	// Output:
	// HELLO sign left
	// A letter left
	// N letter left
	// A letter left
}

func ExampleSigner_Export() {
	ctx, signer := context.Background(), builtInSigner()
	performance, err := signer.Perform(ctx, "Hello")
	if err != nil {
		log.Fatal(err)
	}
	var glb bytes.Buffer
	if err := signer.Export(ctx, &glb, performance); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", glb.Bytes()[:4])
	// Output: glTF
}
