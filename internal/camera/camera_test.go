package camera

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

var adult = Subject{Waist: [3]float64{0, 0.95, 0}, Neck: [3]float64{0, 1.58, 0}, Crown: [3]float64{0, 1.78, 0}}

func TestFrontRunsFromWaistToAboveHead(t *testing.T) {
	front, _ := adult.Reference(false)
	if x, y := front.Project(adult.Waist); math.Abs(x-Width/2) > 1e-6 || math.Abs(y-Height) > 1e-6 {
		t.Errorf("waist at (%v, %v), want the middle of the bottom edge", x, y)
	}
	if _, y := front.Project(adult.Crown); y < 20 || y > 80 {
		t.Errorf("crown at row %v, want a little below the top", y)
	}
	if x, _ := front.Project(mgl64.Vec3{-0.2, 1.2, 0}); x >= Width/2 {
		t.Errorf("the signer's right is at column %v, want the viewer's left", x)
	}
}

func TestSideLooksFromTheDominantSide(t *testing.T) {
	_, right := adult.Reference(false)
	_, left := adult.Reference(true)
	if right.Eye().X() > -1 || left.Eye().X() < 1 {
		t.Errorf("eyes at %v and %v", right.Eye(), left.Eye())
	}
}

func TestProjectAgreesWithMatrixAndScale(t *testing.T) {
	shot := adult.Front()
	shot.Yaw, shot.Pitch = 0.7, 0.3
	c := shot.Camera(400, 900)
	p := mgl64.Vec3{-0.2, 1.3, 0.35}
	x, y := c.Project(p)
	ndc := mgl64.TransformCoordinate(p, c.Matrix())
	if wantX, wantY := (1+ndc.X())*200, (1-ndc.Y())*450; math.Hypot(x-wantX, y-wantY) > 1e-6 {
		t.Errorf("Project gives (%v, %v), Matrix (%v, %v)", x, y, wantX, wantY)
	}
	right, _, _ := c.Axes()
	moved, _ := c.Project(p.Add(right.Mul(0.01)))
	if want := 0.01 * c.PixelsPerMetre(p); math.Abs(moved-x-want) > 1e-6 {
		t.Errorf("a centimetre covers %v px, want %v", moved-x, want)
	}
}

func TestHandsHoldsEveryPoint(t *testing.T) {
	points := []mgl64.Vec3{{-0.3, 1.2, 0.3}, {0.25, 1.4, 0.2}, {0, 1.1, 0.4}}
	c := Hands(points, 0.25).Camera(300, 300)
	for _, p := range points {
		if x, y := c.Project(p); x < 0 || x > 300 || y < 0 || y > 300 {
			t.Errorf("%v falls outside, at (%v, %v)", p, x, y)
		}
	}
}

func TestPicturesAreNoCloserThanTheReference(t *testing.T) {
	reference, _ := adult.Reference(false)
	picture := adult.Front().Camera(Width, Height)
	overhead := mgl64.Vec3{0, adult.Crown[1] + 0.15, 0}
	if _, y := picture.Project(overhead); y < 0 {
		t.Errorf("a hand on top of the head is at row %v", y)
	}
	if near := (mgl64.Vec3{0, 1.3, 0.4}); picture.PixelsPerMetre(near) > reference.PixelsPerMetre(near) {
		t.Error("a flaw would look larger than it is reported")
	}
}

func TestAStripIsFramedCloseUnlessAHandWouldLeave(t *testing.T) {
	if front, _ := adult.Holding([]mgl64.Vec3{{0.1, 1.4, 0.3}}, false); front.Tall >= adult.Front().Tall {
		t.Errorf("a hand before the chest gets a frame %.2f m tall", front.Tall)
	}
	if front, side := adult.Holding([]mgl64.Vec3{{0.1, 1.9, 0.1}}, true); front != adult.Front() || side != adult.Side(true) {
		t.Errorf("a hand over the head gets %v and %v", front, side)
	}
}
