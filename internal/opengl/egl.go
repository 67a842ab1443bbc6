//go:build cgo && !darwin && !windows

package opengl

/*
#cgo linux LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>

// EGL is declared here and loaded at run time, so that neither its headers nor the library is
// needed by a program that draws nothing.
enum {
	NONE = 0x3038, EXTENSIONS = 0x3055, OPENGL_API = 0x30A2,
	SURFACE_TYPE = 0x3033, PBUFFER_BIT = 1, RENDERABLE_TYPE = 0x3040, OPENGL_BIT = 8,
	MAJOR_VERSION = 0x3098, MINOR_VERSION = 0x30FB, PROFILE_MASK = 0x30FD, CORE_PROFILE_BIT = 1,
	PLATFORM_DEVICE = 0x313F, PLATFORM_SURFACELESS = 0x31DD,
};

static void *(*getProcAddress)(const char *);
static void *procAddress(const char *name) { return getProcAddress(name); }
#define EGL(result, name, ...) ((result (*)(__VA_ARGS__))getProcAddress(#name))

static const char *load(const char *name) {
	void *library = dlopen(name, RTLD_NOW | RTLD_GLOBAL);
	if (library) getProcAddress = dlsym(library, "eglGetProcAddress");
	return library && getProcAddress ? NULL : dlerror();
}

static int32_t lastError(void) { return EGL(int32_t, eglGetError, void)(); }

static int listDevices(void **devices, int32_t most) {
	int32_t n = 0;
	if (!getProcAddress("eglQueryDevicesEXT") || !getProcAddress("eglQueryDeviceStringEXT")) return 0;
	return EGL(unsigned, eglQueryDevicesEXT, int32_t, void **, int32_t *)(most, devices, &n) ? n : 0;
}

static const char *deviceExtensions(void *device) {
	return EGL(const char *, eglQueryDeviceStringEXT, void *, int32_t)(device, EXTENSIONS);
}

// makeCurrent returns the name of the call that failed, or NULL.
static const char *makeCurrent(unsigned platform, void *device) {
	const int32_t wanted[] = {SURFACE_TYPE, PBUFFER_BIT, RENDERABLE_TYPE, OPENGL_BIT, NONE};
	const int32_t version[] = {MAJOR_VERSION, 3, MINOR_VERSION, 3, PROFILE_MASK, CORE_PROFILE_BIT, NONE};
	void *display, *config, *context;
	int32_t n = 0;
	if (!getProcAddress("eglGetPlatformDisplayEXT")) return "eglGetPlatformDisplayEXT";
	display = EGL(void *, eglGetPlatformDisplayEXT, unsigned, void *, const int32_t *)(platform, device, NULL);
	if (!display) return "eglGetPlatformDisplayEXT";
	if (!EGL(unsigned, eglInitialize, void *, int32_t *, int32_t *)(display, NULL, NULL)) return "eglInitialize";
	if (!EGL(unsigned, eglBindAPI, unsigned)(OPENGL_API)) return "eglBindAPI";
	if (!EGL(unsigned, eglChooseConfig, void *, const int32_t *, void **, int32_t, int32_t *)(display, wanted, &config, 1, &n) || n == 0)
		return "eglChooseConfig";
	context = EGL(void *, eglCreateContext, void *, void *, void *, const int32_t *)(display, config, NULL, version);
	if (!context) return "eglCreateContext";
	if (!EGL(unsigned, eglMakeCurrent, void *, void *, void *, void *)(display, NULL, NULL, context)) return "eglMakeCurrent";
	return NULL;
}
*/
import "C"

import (
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

const eglLibrary = "libEGL.so.1"

// attempt is one place where a context might be had.
type attempt struct {
	name     string
	platform C.uint
	device   unsafe.Pointer
}

// prepare returns what to do on the context's thread. EGL needs nothing of the caller's.
func prepare() func() error {
	keepFreedMemory()
	return func() error { return openEGL(eglLibrary) }
}

func openEGL(library string) error {
	path := C.CString(library)
	defer C.free(unsafe.Pointer(path))
	if reason := C.load(path); reason != nil {
		return noContext([]string{C.GoString(reason)})
	}
	var failures []string
	for _, a := range attempts() {
		if call := C.makeCurrent(a.platform, a.device); call != nil {
			failures = append(failures, fmt.Sprintf("%s: %s failed (EGL error %#x)", a.name, C.GoString(call), int(C.lastError())))
		} else if err := gl.InitWithProcAddrFunc(procAddress); err != nil {
			failures = append(failures, fmt.Sprintf("%s: the driver lacks %v", a.name, err))
		} else {
			return nil
		}
	}
	return noContext(failures)
}

// attempts lists hardware devices first, and Mesa's software renderer last.
func attempts() []attempt {
	var devices [16]unsafe.Pointer
	var hardware, software []attempt
	first := &devices[0]
	for i, device := range devices[:C.listDevices(first, C.int32_t(len(devices)))] {
		if strings.Contains(C.GoString(C.deviceExtensions(device)), "EGL_MESA_device_software") {
			software = append(software, attempt{"Mesa's software device", C.PLATFORM_DEVICE, device})
		} else {
			hardware = append(hardware, attempt{fmt.Sprintf("GPU device %d", i), C.PLATFORM_DEVICE, device})
		}
	}
	return slices.Concat(hardware, []attempt{{"Mesa's surfaceless platform", C.PLATFORM_SURFACELESS, nil}}, software)
}

func procAddress(name string) unsafe.Pointer {
	s := C.CString(name)
	defer C.free(unsafe.Pointer(s))
	return C.procAddress(s)
}

func noContext(failures []string) error {
	return fmt.Errorf("cannot draw: EGL gave no OpenGL 3.3 context\n  %s\n"+
		"Install EGL and a driver; on Debian or Ubuntu: apt-get install libegl1 libegl-mesa0 libgl1-mesa-dri",
		strings.Join(failures, "\n  "))
}
