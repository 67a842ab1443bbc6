// Package gate decides who may use the service, and when. A request goes in; a refusal, or a turn to work, comes out.
package gate

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"signloop/internal/nearest"
)

const anyone = "*"

// Gate refuses foreign hosts and origins. The check of the host is what stops a page from
// pointing its own name at this machine, and so passing for the service's own origin.
type Gate struct{ origins, hosts []string }

// New also admits these origins, such as https://example.org, and host names. "*" stands for all.
func New(origins, hosts []string) (*Gate, error) {
	var g Gate
	for _, written := range origins {
		origin := strings.ToLower(strings.TrimSpace(written))
		if origin != anyone && origin != "null" { // a page opened from a file has the origin null
			u, err := url.Parse(strings.TrimSuffix(origin, "/"))
			if err != nil || u.Hostname() == "" || u.String() != u.Scheme+"://"+u.Host || strings.Contains(u.Host, anyone) {
				return nil, fmt.Errorf("--allow-origin: %q is not an origin such as https://example.org or http://localhost:3000", written)
			}
			origin = strings.TrimSuffix(u.String(), map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
		}
		g.origins = append(g.origins, origin)
	}
	for _, written := range hosts {
		host := hostName(strings.TrimSpace(written))
		if host == "" || strings.ContainsAny(written, "/ ") || host != anyone && strings.Contains(host, anyone) {
			return nil, fmt.Errorf("--allow-host: %q is not a host name such as signs.example.org", written)
		}
		g.hosts = append(g.hosts, host)
	}
	return &g, nil
}

// Check returns the reason to refuse a request, or nil.
func (g *Gate) Check(r *http.Request) error {
	if host := hostName(r.Host); !isOwnAddress(r, host) && !admits(g.hosts, host) {
		return fmt.Errorf("the host %q is not served; name it with --allow-host", nearest.Shorten(host))
	}
	if origin := r.Header.Get("Origin"); origin != "" && !isOwnOrigin(r) && !admits(g.origins, strings.ToLower(origin)) {
		return fmt.Errorf("pages from %.100q may not use this service; name that origin with --allow-origin", origin)
	}
	return nil
}

// IsLocal reports whether a request came straight from this machine, by a loopback name and through no proxy that says so.
func IsLocal(r *http.Request) bool {
	proxied := slices.ContainsFunc([]string{"Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-Ip", "Via"},
		func(name string) bool { return r.Header.Get(name) != "" })
	return !proxied && IsLoopback(r.Host) && IsLoopback(r.RemoteAddr)
}

// IsFromStudio reports whether a browser says that one of the service's own pages made the request.
func IsFromStudio(r *http.Request) bool {
	site := r.Header.Get("Sec-Fetch-Site")
	return isOwnOrigin(r) && (site == "" || site == "same-origin")
}

// IsLoopback takes a host, with or without a port.
func IsLoopback(host string) bool {
	name := hostName(host)
	address, err := netip.ParseAddr(name)
	return name == "localhost" || err == nil && address.IsLoopback()
}

func admits(list []string, name string) bool {
	return slices.Contains(list, name) || slices.Contains(list, anyone)
}

func hostName(host string) string {
	if address, err := netip.ParseAddr(host); err == nil {
		return address.String()
	}
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: host}).Hostname()), ".")
}

// isOwnAddress admits the address that was dialled too, which is how a load balancer asks for /healthz.
func isOwnAddress(r *http.Request, host string) bool {
	address, err := netip.ParseAddr(host)
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return IsLoopback(host) || err == nil && local != nil && address.Unmap() == local.AddrPort().Addr().Unmap()
}

// isOwnOrigin allows either scheme, since a proxy in front may have ended TLS.
func isOwnOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return strings.EqualFold(origin, "http://"+r.Host) || strings.EqualFold(origin, "https://"+r.Host)
}
