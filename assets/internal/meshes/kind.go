package meshes

// Kind says how a mesh, or a triangle of the skin, takes part in signing.
type Kind uint8

// The kinds. Only the first four are skin.
const (
	// Flesh is a body, or a body and its clothes in one mesh: hard within the limbs' and trunk's cores.
	Flesh Kind = iota
	// Hard gives way nowhere, as armour does not.
	Hard
	// Cloth is soft outside the cores. It may be all that there is of a limb or the trunk.
	Cloth
	// Hair is soft, and often open sheets that have no inside.
	Hair
	// Untouchable is drawn, but a hand passes through it.
	Untouchable
	// Hidden is neither drawn nor touched.
	Hidden
)

// Soft reports whether the kind is cloth or hair.
func (k Kind) Soft() bool { return k == Cloth || k == Hair }

func (k Kind) String() string {
	return [...]string{"body", "hard", "cloth", "hair", "untouchable", "hidden"}[k]
}
