package lan

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestTheWiFiAddressComesBeforeBridgesAndTunnels(t *testing.T) {
	at := func(device, addr string, flags net.Flags) candidate {
		return candidate{device, flags, netip.MustParseAddr(addr)}
	}
	got := rank([]candidate{
		at("lo", "127.0.0.1", net.FlagRunning),
		at("docker0", "172.17.0.1", net.FlagRunning),
		at("vEthernet (WSL)", "172.20.0.1", net.FlagRunning),
		at("ppp0", "10.8.0.2", net.FlagRunning|net.FlagPointToPoint),
		at("eth0", "192.168.7.1", 0),
		at("eth1", "192.0.2.9", net.FlagRunning),
		at("wlan0", "fe80::1", net.FlagRunning),
		at("wlan0", "192.168.1.20", net.FlagRunning),
	})
	if want := "[192.168.1.20 192.0.2.9 192.168.7.1 172.17.0.1 172.20.0.1 10.8.0.2]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestQRDrawsEveryModule(t *testing.T) {
	const link = "http://192.168.1.20:8064"
	drawing, err := QR(link, false)
	if err != nil {
		t.Fatal(err)
	}
	code, _ := qr.Encode(link, qr.L)
	rows := strings.Split(drawing, "\n")
	for y := range code.Size + 2*quietZone {
		row, inked := []rune(rows[y/2]), []string{"█▀", "█▄"}[y%2]
		for x := range code.Size + 2*quietZone {
			if light := strings.ContainsRune(inked, row[x]); light == code.Black(x-quietZone, y-quietZone) {
				t.Fatalf("module %d,%d is wrong in\n%s", x, y, drawing)
			}
		}
	}
}
