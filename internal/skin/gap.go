package skin

import (
	"slices"

	"signloop/assets"
	"signloop/geom"
)

// Gap returns the least distance between two patches, which is 0 if they
// overlap. It stops looking once it has found a distance of at most enough.
func (p *Posed) Gap(site, target *assets.Site, enough float64) float64 {
	return p.ShiftedGap(site, target, geom.Vec{}, enough, far)
}

// ShiftedGap is Gap with the target moved. It returns most if the distance is greater.
func (p *Posed) ShiftedGap(site, target *assets.Site, shift geom.Vec, enough, most float64) float64 {
	g := gapSearch{a: p.patch(site), b: p.patch(target), shift: shift, enough: enough, gap: min(most, far)}
	if len(g.a.nodes) == 0 || len(g.b.nodes) == 0 {
		return min(most, p.mesh.palette.Place(&site.Anchor).Dist(p.mesh.palette.Place(&target.Anchor).Add(shift)))
	}
	// The leaves that were nearest last time usually still are.
	if g.a.lastNear != 0 && g.b.lastNear != 0 {
		g.leaves(g.a.lastNear, g.b.lastNear)
	}
	g.nodes(0, 0)
	if g.found && g.gap > enough && p.sunk(&g, target) {
		return 0
	}
	return g.gap
}

// sunk reports whether the first patch has passed wholly through the second.
func (p *Posed) sunk(g *gapSearch, target *assets.Site) bool {
	const behind = -0.5 // cosine: within 60° of straight under the patch
	if g.onA.Sub(g.onB).Unit().Dot(g.normalB) > behind {
		return false
	}
	for _, r := range p.model.regionsOf(int(target.Patch[0])) {
		if r == Hair {
			r = Head
		}
		if p.model.trees[r] != nil && p.view(r).inside(g.onA) {
			return true
		}
	}
	return false
}

func (p *Posed) patch(site *assets.Site) *view {
	v := p.patches[site]
	if v == nil {
		skin := &p.model.rig.Skin
		faces := make([]face, len(site.Patch))
		for i, t := range site.Patch {
			faces[i] = face{corners: skin.Triangles[t], owner: skin.Owner[t]}
		}
		v = newView(newTree(p.model.vertices, faces), p.mesh)
		p.patches[site] = v
	}
	return v
}

// Forget makes the next Gap independent of those before it.
func (p *Posed) Forget() {
	for _, v := range p.patches {
		v.lastNear = 0
	}
}

type gapSearch struct {
	a, b              *view
	shift             geom.Vec // of b
	found             bool     // the gap is between onA and onB
	enough, gap       float64
	onA, onB, normalB geom.Vec
}

func (g *gapSearch) apart(i, j int32) float64 {
	a, b := g.a.ball(i), g.b.ball(j)
	return a.center.Dist(b.center.Add(g.shift)) - a.radius - b.radius
}

// parted reports whether two small nodes are no nearer, along the line of the best gap so far, than that gap.
func (g *gapSearch) parted(i, j int32) bool {
	a, b := g.a.nodes[i].vertices, g.b.nodes[j].vertices
	if a == nil || b == nil || !g.found {
		return false
	}
	g.a.place(i)
	g.b.place(j)
	toB := g.onB.Sub(g.onA).Unit()
	return -g.b.mesh.reach(b, toB.Scale(-1))+g.shift.Dot(toB)-g.a.mesh.reach(a, toB) >= g.gap-unmoved
}

func (g *gapSearch) nodes(i, j int32) {
	if g.gap <= g.enough || g.apart(i, j) >= g.gap || g.parted(i, j) {
		return
	}
	rightA, rightB := g.a.nodes[i].right, g.b.nodes[j].right
	if rightA == 0 && rightB == 0 {
		g.leaves(i, j)
		return
	}
	first, second := [2]int32{i, j + 1}, [2]int32{i, rightB}
	if rightB == 0 || rightA != 0 && g.a.ball(i).radius > g.b.ball(j).radius {
		first, second = [2]int32{i + 1, j}, [2]int32{rightA, j}
	}
	if g.apart(second[0], second[1]) < g.apart(first[0], first[1]) {
		first, second = second, first
	}
	g.nodes(first[0], first[1])
	g.nodes(second[0], second[1])
}

type triangle [3]geom.Vec

func (v *view) triangle(f *face) triangle {
	a, b, c := v.mesh.corners(f)
	return triangle{a, b, c}
}

func (t *triangle) normal() geom.Vec { return t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Unit() }

// heights gives the height of each of u's corners above t.
func (t *triangle) heights(normal geom.Vec, u *triangle) [3]float64 {
	return [3]float64{u[0].Sub(t[0]).Dot(normal), u[1].Sub(t[0]).Dot(normal), u[2].Sub(t[0]).Dot(normal)}
}

func (g *gapSearch) leaves(i, j int32) {
	g.a.place(i)
	g.b.place(j)
	before := g.gap
	for _, f := range g.a.nodes[i].faces {
		t := g.a.triangle(&f)
		normal := t.normal()
		for _, e := range g.b.nodes[j].faces {
			u := g.b.triangle(&e)
			for k := range u {
				u[k] = u[k].Add(g.shift)
			}
			g.triangles(&t, &u, normal)
		}
	}
	if g.gap < before {
		g.a.lastNear, g.b.lastNear = i, j
	}
}

func (g *gapSearch) triangles(t, u *triangle, normalT geom.Vec) {
	beyond := func(h [3]float64) bool { return slices.Min(h[:]) >= g.gap || slices.Max(h[:]) <= -g.gap }
	overT := t.heights(normalT, u)
	if beyond(overT) {
		return
	}
	normalU := u.normal()
	overU := u.heights(normalU, t)
	if beyond(overU) {
		return
	}
	offer := func(onT, onU geom.Vec) {
		if squared(onT.Sub(onU)) < g.gap*g.gap {
			g.gap, g.onA, g.onB, g.normalB, g.found = onT.Dist(onU), onT, onU, normalU, true
		}
	}
	for k := range t {
		next := (k + 1) % 3
		// An edge is nearest a face at an end, or where it passes through the face's plane.
		p, q := t[k], u[k]
		offer(p, geom.ClosestOnTriangle(u[0], u[1], u[2], p))
		offer(geom.ClosestOnTriangle(t[0], t[1], t[2], q), q)
		if overU[k]*overU[next] < 0 {
			p = p.Lerp(t[next], overU[k]/(overU[k]-overU[next]))
			offer(p, geom.ClosestOnTriangle(u[0], u[1], u[2], p))
		}
		if overT[k]*overT[next] < 0 {
			q = q.Lerp(u[next], overT[k]/(overT[k]-overT[next]))
			offer(geom.ClosestOnTriangle(t[0], t[1], t[2], q), q)
		}
		for l := range u {
			s, r := geom.ClosestSegments(t[k], t[next], u[l], u[(l+1)%3])
			offer(t[k].Lerp(t[next], s), u[l].Lerp(u[(l+1)%3], r))
		}
	}
}
