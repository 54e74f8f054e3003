package cli

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"

	"golang.org/x/term"

	"github.com/autrait/autrait/internal/front/lan"
	"github.com/autrait/autrait/internal/i18n"
)

// sparePorts are tried in order after a taken one, so that the address tends to
// be the same each time: a browser keeps its seats by address.
const sparePorts = 10

func (a *app) listen(o *serveOptions) (net.Listener, error) {
	host, portText, err := net.SplitHostPort(o.addr)
	port, badPort := strconv.ParseUint(portText, 10, 16)
	if err != nil || badPort != nil {
		return nil, badFlag("addr", o.addr, defaultAddr)
	}
	if addr, _ := netip.ParseAddr(host); o.lan && (addr.IsLoopback() || host == "localhost") {
		host = ""
	}
	listener, err := listenNear(host, int(port), o.atHome && !o.addrGiven)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, i18n.Errorf("serve.cannot-listen", "Addr", i18n.Excerpt(net.JoinHostPort(host, portText)), "Cause", failure.Err)
	}
	if err == nil && port != 0 && listener.Addr().(*net.TCPAddr).Port != int(port) {
		fmt.Fprintln(a.stderr, a.lang.T("serve.port-taken", "Port", portText))
	}
	return listener, err
}

// listenNear listens on a port or, if it may move, on the next that is free, or on any.
func listenNear(host string, port int, mayMove bool) (net.Listener, error) {
	on := func(port int) (net.Listener, error) {
		return net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port)))
	}
	if !mayMove {
		return on(port)
	}
	for next := port; next <= port+sparePorts; next++ {
		if listener, err := on(next); err == nil {
			return listener, nil
		}
	}
	return on(0)
}

// A reach is how browsers get to a listener.
type reach struct {
	local   string   // the address for this machine
	network []string // those for other devices, the likeliest first
	names   []string // the machine's own, by which other devices may know it
}

func reachOf(listening *net.TCPAddr) reach {
	link := func(addr netip.Addr) string {
		return "http://" + netip.AddrPortFrom(addr, uint16(listening.Port)).String()
	}
	addr := listening.AddrPort().Addr().Unmap()
	if addr.IsLoopback() {
		return reach{local: link(addr)}
	}
	r := reach{local: link(addr), network: []string{link(addr)}}
	if addr.IsUnspecified() {
		r = reach{local: link(netip.AddrFrom4([4]byte{127, 0, 0, 1}))}
		for _, addr := range lan.Addresses() {
			r.network = append(r.network, link(addr))
		}
	}
	if name, err := os.Hostname(); err == nil {
		short, _, _ := strings.Cut(name, ".")
		r.names = []string{name, short, short + ".local"}
	}
	return r
}

func (a *app) printQR(link string) {
	out, isFile := a.stdout.(*os.File)
	colour := isFile && term.IsTerminal(int(out.Fd())) && os.Getenv("NO_COLOR") == "" && runtime.GOOS != "windows"
	if drawing, err := lan.QR(link, colour); err == nil {
		fmt.Fprint(a.stdout, "\n", drawing, "\n")
	}
}

// openBrowser does its best in silence: the address has been printed anyway.
func openBrowser(link string) {
	var opener *exec.Cmd
	switch browser := os.Getenv("BROWSER"); {
	case browser != "":
		opener = exec.Command(browser, link)
	case runtime.GOOS == "darwin":
		opener = exec.Command("open", link)
	case runtime.GOOS == "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", link)
	default:
		opener = exec.Command("xdg-open", link)
	}
	if opener.Start() == nil { // now, since a second launch ends straight afterwards
		go func() { _ = opener.Wait() }()
	}
}
