package assets

// Figure is the three heights by which a camera frames a signer, as points at rest.
type Figure struct {
	Waist, Neck, Crown [3]float64
}

// Figure measures the rig. It reads every vertex, so keep the result.
func (r *Rig) Figure() Figure {
	crown := r.Rest[Head]
	for _, mesh := range r.Meshes {
		for i := range mesh.Vertices {
			if v := &mesh.Vertices[i]; v.Bones[0] == Head {
				crown.Y = max(crown.Y, v.Pos.Y)
			}
		}
	}
	return Figure{Waist: r.Rest[Hips].Array(), Neck: r.Rest[Head].Array(), Crown: crown.Array()}
}
