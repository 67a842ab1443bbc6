package meshopt

import (
	"encoding/binary"
	"errors"
	"math/bits"
)

const (
	attributesV0     = 0xa0
	attributesV1     = 0xa1
	maxBlockBytes    = 8192
	maxBlockElements = 256
	groupSize        = 16 // elements that share a bit width
	channelSize      = 4  // bytes of an element that share a kind of delta
)

// The bits per delta that a group's two header bits choose from.
var (
	widthsV0 = [4]int{0, 2, 4, 8}
	widthsV1 = [2][4]int{{0, 1, 2, 4}, {1, 2, 4, 8}}
)

// Controls 0 and 1 of version 1 choose from widthsV1. These are the other two.
const (
	controlZeros   = 2
	controlLiteral = 3
)

// The low four bits of a channel's mode. With xorDeltas the high four are a rotation.
const (
	byteDeltas  = 0
	shortDeltas = 1
	xorDeltas   = 2
)

// planes holds the deltas of one channel of one block, a row for each byte of the channel.
type planes [channelSize][maxBlockElements]byte

func decodeAttributes(dst, src []byte, stride int) error {
	channels := stride / channelSize
	var tailSize, paddedTailSize int
	switch src[0] {
	case attributesV0:
		tailSize, paddedTailSize = stride, 32
	case attributesV1:
		tailSize, paddedTailSize = stride+channels, 24
	default:
		return errHeader
	}
	end := len(src) - max(tailSize, paddedTailSize)
	if end < 1 {
		return errShort
	}
	tail := src[len(src)-tailSize:]
	previous, modes := tail[:stride], make([]byte, channels)
	copy(modes, tail[stride:])
	for _, mode := range modes {
		if mode != byteDeltas && mode != shortDeltas && mode&0xf != xorDeltas {
			return errors.New("meshopt data has an unknown channel mode")
		}
	}

	in := stream{data: src[1:end]}
	blockBytes := stride * min(maxBlockBytes/stride&^(groupSize-1), maxBlockElements)
	var deltas planes
	for len(dst) > 0 && !in.short {
		block := dst[:min(blockBytes, len(dst))]
		var controls []byte
		if src[0] == attributesV1 {
			controls = in.take(channels)
		}
		for channel, mode := range modes {
			for i := range deltas {
				if controls == nil {
					in.readPlane(&deltas[i], len(block)/stride, &widthsV0)
				} else {
					in.readControlledPlane(&deltas[i], len(block)/stride, controls[channel]>>(2*i)&3)
				}
			}
			at := channel * channelSize
			deltas.accumulate(block[at:], stride, binary.LittleEndian.Uint32(previous[at:]), mode)
		}
		previous, dst = block[len(block)-stride:], dst[len(block):]
	}
	return in.finish()
}

func (s *stream) readControlledPlane(plane *[maxBlockElements]byte, count int, control byte) {
	switch control {
	case controlZeros:
		clear(plane[:])
	case controlLiteral:
		copy(plane[:], s.take(count))
	default:
		s.readPlane(plane, count, &widthsV1[control])
	}
}

func (s *stream) readPlane(plane *[maxBlockElements]byte, count int, widths *[4]int) {
	clear(plane[:])
	groups := (count + groupSize - 1) / groupSize
	header := s.take((groups + 3) / 4)
	for g := range groups {
		if width := widths[header[g/4]>>(g%4*2)&3]; width > 0 {
			s.readGroup(plane[g*groupSize:(g+1)*groupSize], width)
		}
	}
}

// readGroup unpacks deltas of the given bit width. All ones means that a whole byte follows the packed ones.
func (s *stream) readGroup(group []byte, width int) {
	packed := s.take(groupSize * width / 8)
	if width == 8 {
		copy(group, packed)
		return
	}
	sentinel := byte(1<<width - 1)
	for i := range group {
		shift := i * width % 8
		if width > 1 {
			shift = 8 - width - shift // only single bits are packed from the low end
		}
		delta := packed[i*width/8] >> shift & sentinel
		if delta == sentinel {
			delta = s.next()
		}
		group[i] = delta
	}
}

// accumulate turns deltas into one channel of each element of dst, starting from value.
func (p *planes) accumulate(dst []byte, stride int, value uint32, mode byte) {
	for i, at := 0, 0; at < len(dst); i, at = i+1, at+stride {
		delta := uint32(p[0][i]) | uint32(p[1][i])<<8 | uint32(p[2][i])<<16 | uint32(p[3][i])<<24
		switch {
		case delta == 0:
		case mode == byteDeltas:
			value = uint32(byte(value)+unzigzag(p[0][i])) | uint32(byte(value>>8)+unzigzag(p[1][i]))<<8 |
				uint32(byte(value>>16)+unzigzag(p[2][i]))<<16 | uint32(byte(value>>24)+unzigzag(p[3][i]))<<24
		case mode == shortDeltas:
			value = uint32(uint16(value)+unzigzag(uint16(delta))) | uint32(uint16(value>>16)+unzigzag(uint16(delta>>16)))<<16
		default:
			value ^= bits.RotateLeft32(delta, -int(mode>>4))
		}
		binary.LittleEndian.PutUint32(dst[at:], value)
	}
}
