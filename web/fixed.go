package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"path"
	"sync"
	"time"
)

// pageTypes are stated here, since a system's own table may call a script plain text.
var pageTypes = map[string]string{
	"": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml",
}

func page(name string, content []byte) func(http.ResponseWriter, *http.Request) error {
	return fixed(pageTypes[path.Ext(name)], func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// fixed serves what never changes. It is written once, on first use, and a browser that has it is told so.
func fixed(contentType string, write func(io.Writer) error) func(http.ResponseWriter, *http.Request) error {
	type forms struct {
		plain, packed bytes.Buffer
		sum           [sha256.Size]byte
	}
	made := sync.OnceValues(func() (*forms, error) {
		var f forms
		packer := gzip.NewWriter(&f.packed)
		if err := write(io.MultiWriter(&f.plain, packer)); err != nil {
			return nil, err
		}
		f.sum = sha256.Sum256(f.plain.Bytes())
		return &f, packer.Close()
	})
	return func(w http.ResponseWriter, r *http.Request) error {
		f, err := made()
		if err != nil {
			return ownFault(err)
		}
		content, header := f.plain.Bytes(), w.Header()
		if acceptsGzip(r) {
			content = f.packed.Bytes()
			header.Set("Content-Encoding", "gzip")
		}
		header.Set("Content-Type", contentType)
		header.Set("Cache-Control", "no-cache") // the next start may have another rig
		header.Set("Etag", fmt.Sprintf(`"%x-%x"`, f.sum[:12], len(content)))
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
		return nil
	}
}
