// Package lan finds the addresses at which other devices on the local network
// can reach this machine, and draws one for a phone's camera.
package lan

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Addresses returns this machine's IPv4 addresses, the likeliest to be reached
// by a phone first. It sends nothing.
func Addresses() []netip.Addr {
	var found []candidate
	interfaces, _ := net.Interfaces()
	for _, device := range interfaces {
		if device.Flags&net.FlagUp == 0 {
			continue
		}
		addrs, _ := device.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				found = append(found, candidate{device.Name, device.Flags, prefix.Addr()})
			}
		}
	}
	return rank(found)
}

type candidate struct {
	device string
	flags  net.Flags
	addr   netip.Addr
}

// virtualDevices begin the names of bridges for containers and virtual machines, and of tunnels.
var virtualDevices = []string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "cni", "podman", "lxc", "lxd", "tun", "tap", "utun", "wg", "tailscale", "zt"}

func (c candidate) unlikeliness() int {
	name, score := strings.ToLower(c.device), 0
	if c.flags&net.FlagPointToPoint != 0 || slices.ContainsFunc(virtualDevices, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
		score += 4
	}
	if c.flags&net.FlagRunning == 0 {
		score += 2
	}
	if !c.addr.IsPrivate() {
		score++
	}
	return score
}

func rank(found []candidate) []netip.Addr {
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(a.unlikeliness(), b.unlikeliness()) })
	var addrs []netip.Addr
	for _, c := range found {
		if c.addr.Is4() && !c.addr.IsLoopback() {
			addrs = append(addrs, c.addr)
		}
	}
	return addrs
}
