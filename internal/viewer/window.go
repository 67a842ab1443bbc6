//go:build cgo && (window || darwin || windows)

package viewer

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"signloop/internal/opengl"
	"signloop/render"
)

const noDisplayAdvice = "run it on a desktop or over `ssh -X`, or use `signloop video` or `signloop filmstrip`, which need no display"

// Available says what to do if no window can be opened.
func Available() error {
	if runtime.GOOS != "darwin" && runtime.GOOS != "windows" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display (DISPLAY is not set): " + noDisplayAdvice)
	}
	return nil
}

// frameTime bounds the rate of drawing where the driver does not wait for the screen.
const frameTime = time.Second / 60

// Run shows the window until it is closed or ctx ends. Call it from the main goroutine.
func Run(ctx context.Context, r *render.Renderer, o Options) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	window, err := opengl.NewWindow(1100, 760, true)
	if err != nil {
		return fmt.Errorf("cannot open a window on the display (%w): %s", err, noDisplayAdvice)
	}
	defer window.Destroy()
	window.SetSizeLimits(320, 240, glfw.DontCare, glfw.DontCare)
	window.MakeContextCurrent()
	glfw.SwapInterval(1)
	show := newScreen()

	v := newViewer(ctx, r, o)
	defer func() { v.cancel() }()
	listen(window, v)
	for last := time.Now(); !v.closed && !window.ShouldClose(); {
		if err := ctx.Err(); err != nil {
			return err
		}
		now := time.Now()
		v.advance(now.Sub(last).Seconds())
		last = now
		if full := image.Pt(window.GetFramebufferSize()); v.stale && full.X > 0 && full.Y > 0 {
			picture, err := v.picture(full.Div((max(full.X, full.Y)-1)/render.MaxSize + 1))
			if err != nil {
				return err
			}
			show(picture, full)
			window.SwapBuffers()
		}
		time.Sleep(frameTime - time.Since(now))
		glfw.PollEvents()
	}
	return nil
}

// newScreen returns a function that copies a picture to the current window.
func newScreen() func(picture *image.RGBA, full image.Point) {
	var texture, framebuffer uint32
	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.GenFramebuffers(1, &framebuffer)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
	return func(picture *image.RGBA, full image.Point) {
		width, height := int32(picture.Rect.Dx()), int32(picture.Rect.Dy())
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(picture.Pix))
		gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
		gl.BlitFramebuffer(0, height, width, 0, 0, 0, int32(full.X), int32(full.Y), gl.COLOR_BUFFER_BIT, gl.NEAREST)
	}
}

var keys = map[glfw.Key]key{
	glfw.KeyEnter: keyEnter, glfw.KeyKPEnter: keyEnter, glfw.KeyEscape: keyEscape, glfw.KeyBackspace: keyBackspace, glfw.KeyTab: keyTab,
	glfw.KeyLeft: keyLeft, glfw.KeyRight: keyRight, glfw.KeyUp: keyUp, glfw.KeyDown: keyDown, glfw.KeyHome: keyHome,
}

func listen(window *glfw.Window, v *viewer) {
	window.SetCharCallback(func(_ *glfw.Window, r rune) { v.character(r) })
	window.SetKeyCallback(func(_ *glfw.Window, pressed glfw.Key, _ int, action glfw.Action, held glfw.ModifierKey) {
		switch k, known := keys[pressed]; {
		case action == glfw.Release:
		case known:
			v.press(k)
		case pressed == glfw.KeyV && held&(glfw.ModControl|glfw.ModSuper) != 0:
			v.paste(glfw.GetClipboardString())
		}
	})
	window.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		if button == glfw.MouseButtonLeft {
			v.button(action == glfw.Press)
		}
	})
	window.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		width, _ := window.GetSize()
		scale := float64(v.layout.size.X) / float64(max(width, 1)) // a dense screen has more pixels than points
		v.move(image.Pt(int(x*scale), int(y*scale)))
	})
	window.SetScrollCallback(func(_ *glfw.Window, _, notches float64) { v.scroll(notches) })
	window.SetRefreshCallback(func(*glfw.Window) { v.stale = true })
	window.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { v.stale = true })
}
