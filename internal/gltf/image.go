package gltf

import (
	"bytes"
	"image"
	"image/color"
	_ "image/jpeg" // a glTF texture format
	_ "image/png"  // a glTF texture format

	_ "golang.org/x/image/webp" // the format of EXT_texture_webp
)

func mimeType(encoded []byte) string {
	_, format, _ := image.DecodeConfig(bytes.NewReader(encoded)) // checkTextures reports a bad image that is used
	return "image/" + format
}

// textureData returns the encoded image that a texture shows, and its index.
func (d *Document) textureData(texture int) ([]byte, int, error) {
	if texture < 0 || texture >= len(d.Textures) {
		return nil, 0, malformed("texture %d does not exist", texture)
	}
	t := &d.Textures[texture]
	source := t.Source
	if source == nil {
		var webP struct{ Source *int }
		if _, err := t.Extension(extWebP, &webP); err != nil {
			return nil, 0, err
		}
		source = webP.Source
	}
	if source == nil {
		return nil, 0, unsupported("texture %d has no PNG, JPEG or WebP image", texture)
	}
	if *source < 0 || *source >= len(d.Images) || d.Images[*source].BufferView == nil {
		return nil, 0, malformed("texture %d: image %d does not exist or has no data", texture, *source)
	}
	return d.BufferViews[*d.Images[*source].BufferView].Data, *source, nil
}

// pixelCount reads only an image's header. Pixels that take twice the memory count twice.
func pixelCount(encoded []byte, index int) (int, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(encoded))
	if err != nil {
		return 0, malformed("image %d is not a readable PNG, JPEG or WebP: %v", index, err)
	}
	if side := max(config.Width, config.Height); side > MaxTextureSide {
		return 0, tooLarge("pixels along a side of a texture", side, MaxTextureSide)
	}
	if config.ColorModel == color.RGBA64Model || config.ColorModel == color.NRGBA64Model {
		return 2 * config.Width * config.Height, nil
	}
	return config.Width * config.Height, nil
}

// DecodeTexture decodes the PNG, JPEG or WebP image that a texture shows.
func (d *Document) DecodeTexture(texture int) (image.Image, error) {
	encoded, index, err := d.textureData(texture)
	if err != nil {
		return nil, err
	}
	if _, err := pixelCount(encoded, index); err != nil {
		return nil, err
	}
	decoded, format, err := image.Decode(bytes.NewReader(encoded))
	if err != nil {
		return nil, malformed("image %d: %v", index, err)
	}
	if format == "webp" {
		switch lossy := decoded.(type) {
		case *image.YCbCr:
			toFullRange(lossy)
		case *image.NYCbCrA:
			toFullRange(&lossy.YCbCr)
		}
	}
	return decoded, nil
}

// toFullRange stretches lossy WebP's video levels to the JPEG levels that image.YCbCr
// assumes. The decoder leaves them as they are, which turns black to grey.
func toFullRange(m *image.YCbCr) {
	stretch := func(plane []byte, zero, span, newZero float64) {
		var table [256]byte
		for level := range table {
			table[level] = byte(min(max(newZero+(float64(level)-zero)*255/span+0.5, 0), 255))
		}
		for i, level := range plane {
			plane[i] = table[level]
		}
	}
	stretch(m.Y, 16, 219, 0)
	stretch(m.Cb, 128, 224, 128)
	stretch(m.Cr, 128, 224, 128)
}

// checkTextures bounds what drawing will decode: each base colour texture once.
func (d *Document) checkTextures() error {
	total, encodedBytes, seen := 0, 0, map[int]bool{}
	for material := range d.Materials {
		look, err := d.Look(material)
		if err != nil {
			return err
		}
		if look.Texture == nil || seen[look.Texture.Index] {
			continue
		}
		seen[look.Texture.Index] = true
		encoded, index, err := d.textureData(look.Texture.Index)
		if err != nil {
			return err
		}
		encodedBytes += len(encoded) // textures may share an image, so this can pass the file's size
		if err := atMost("bytes in the base colour textures", encodedBytes, 2*MaxFileBytes); err != nil {
			return err
		}
		pixels, err := pixelCount(encoded, index)
		if err != nil {
			return err
		}
		if total += pixels; total > MaxTexturePixels {
			return tooLarge("pixels in the base colour textures", total, MaxTexturePixels)
		}
	}
	return nil
}
