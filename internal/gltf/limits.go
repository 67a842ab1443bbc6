package gltf

// The limits on a file. Each is checked before the memory it guards is allocated.
const (
	MaxFileBytes     = 256 << 20 // a GLB, or a .gltf with every file it names
	MaxJSONBytes     = 96 << 20  // data URIs included
	MaxJSONObjects   = 256 << 10
	MaxJSONValues    = 2 << 20   // numbers, strings, arrays and objects in the JSON
	MaxDecodedBytes  = 256 << 20 // all meshopt views, decompressed; likewise for Draco
	MaxVertices      = 1 << 20   // in the scene, a mesh counting once for each node that shows it
	MaxTriangles     = 2 << 20   // counted likewise
	MaxPrimitives    = 4096      // counted likewise
	MaxMorphTargets  = 1024      // on one primitive
	MaxMorphOffsets  = 64 << 20  // morph targets times vertices, over the scene
	MaxComponents    = 16 << 20  // numbers in one accessor
	MaxNodes         = 16384
	MaxNodeDepth     = 256
	MaxJoints        = 4096 // in one skin
	MaxSkins         = 256
	MaxTextureSide   = 8192     // pixels
	MaxTexturePixels = 96 << 20 // over all base colour textures; a 16-bit pixel counts twice
)
