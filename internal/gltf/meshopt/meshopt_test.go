package meshopt

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
)

// referenceCase comes from cmd/signloop/testdata/node/meshopt-cases.js.
type referenceCase struct {
	Name string
	Format
	Encoded, Decoded []byte
}

func referenceCases(t testing.TB) (cases []referenceCase) {
	t.Helper()
	data, err := os.ReadFile("testdata/cases.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &cases); err != nil {
		t.Fatal(err)
	}
	return cases
}

func TestDecodeAgreesWithMeshoptimizer(t *testing.T) {
	for _, c := range referenceCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			got, err := Decode(c.Encoded, c.Format)
			if err != nil {
				t.Fatal(err)
			}
			if c.Filter == "NONE" || c.Filter == "EXPONENTIAL" {
				if !bytes.Equal(got, c.Decoded) {
					t.Fatalf("got\n%x, want\n%x", got, c.Decoded)
				}
				return
			}
			// The other filters are specified to one unit in the last place.
			for at := 0; at < len(got); at += c.ByteStride {
				ours, theirs := quad(got[at:at+c.ByteStride]), quad(c.Decoded[at:at+c.ByteStride])
				for i := range 4 {
					if miss := ours.signed(i) - theirs.signed(i); miss < -1 || miss > 1 {
						t.Fatalf("element %d is %x, want %x", at/c.ByteStride, ours, theirs)
					}
				}
			}
		})
	}
}

func TestStreamsOfTheWrongLengthAreRefused(t *testing.T) {
	for _, c := range referenceCases(t) {
		for _, src := range [][]byte{nil, c.Encoded[:1], c.Encoded[:len(c.Encoded)/2], append(bytes.Clone(c.Encoded), 0)} {
			if _, err := Decode(src, c.Format); err == nil {
				t.Errorf("%s: %d of %d bytes were accepted", c.Name, len(src), len(c.Encoded))
			}
		}
	}
}

func TestImpossibleFormatsAreRefused(t *testing.T) {
	src := append([]byte{attributesV0}, make([]byte, 36)...)
	if _, err := Decode(src, Format{1, 4, "ATTRIBUTES", ""}); err != nil {
		t.Fatal(err)
	}
	for _, f := range []Format{
		{1 << 40, 4, "ATTRIBUTES", ""}, {-1, 4, "ATTRIBUTES", ""}, {1, 0, "ATTRIBUTES", ""}, {1, 6, "ATTRIBUTES", ""},
		{1, 4, "ATTRIBUTES", "QUATERNION"}, {1, 4, "INDICES", "OCTAHEDRAL"}, {4, 4, "TRIANGLES", ""}, {1, 4, "ZIP", ""},
	} {
		if _, err := Decode(src, f); err == nil {
			t.Errorf("%v was accepted", f)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, c := range referenceCases(f) {
		f.Add(c.Encoded, c.Count, c.ByteStride, c.Mode, c.Filter)
	}
	f.Fuzz(func(t *testing.T, src []byte, count, stride int, mode, filter string) {
		if got, err := Decode(src, Format{count, stride, mode, filter}); err == nil && len(got) != count*stride {
			t.Errorf("got %d bytes for %d elements of %d", len(got), count, stride)
		}
	})
}
