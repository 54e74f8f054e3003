package lan

import (
	"errors"
	"io"
	"net"
	"runtime"
	"strconv"
	"testing"
)

// guestAddress is one of this machine's on which a closed listener does not answer. Only Linux has it by default.
const guestAddress = "127.0.0.2"

// echoing returns a listener that echoes, and its port.
func echoing(t *testing.T) (*Listener, string) {
	if runtime.GOOS != "linux" {
		t.Skip("needs a second loopback address")
	}
	first, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	l := NewListener(first)
	t.Cleanup(func() { l.Close() })
	go func() {
		for conn, err := l.Accept(); err == nil; conn, err = l.Accept() {
			go func() {
				defer conn.Close()
				_, _ = io.CopyBuffer(struct{ io.Writer }{conn}, struct{ io.Reader }{conn}, make([]byte, 1))
			}()
		}
	}()
	return l, strconv.Itoa(first.Addr().(*net.TCPAddr).Port)
}

func answers(conn net.Conn) bool {
	_, _ = conn.Write([]byte{1})
	_, err := conn.Read(make([]byte, 1))
	return err == nil
}

// reach returns a connection that has answered, or nil.
func reach(t *testing.T, host, port string) net.Conn {
	conn, err := net.Dial("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil
	}
	t.Cleanup(func() { conn.Close() })
	if !answers(conn) {
		return nil
	}
	return conn
}

func TestGuestsComeAndGoWhileTheHostStays(t *testing.T) {
	l, port := echoing(t)
	host := reach(t, "127.0.0.1", port)
	if l.IsOpen() || reach(t, guestAddress, port) != nil {
		t.Fatal("a guest got in before being let in")
	}
	for range 2 {
		if err := l.SetOpen(true); err != nil || !l.IsOpen() {
			t.Fatalf("opening: %v", err)
		}
		guest, secondTab := reach(t, guestAddress, port), reach(t, "127.0.0.1", port)
		if err := l.SetOpen(true); err != nil || guest == nil || !answers(guest) {
			t.Fatalf("the guest is not served once it is opened twice: %v", err)
		}
		if err := l.SetOpen(false); err != nil || l.IsOpen() {
			t.Fatalf("closing: %v", err)
		}
		if answers(guest) || reach(t, guestAddress, port) != nil {
			t.Error("a guest is still served")
		}
		if !answers(host) || !answers(secondTab) || reach(t, "127.0.0.1", port) == nil {
			t.Error("the host was dropped too")
		}
	}
	l.Close()
	if err := l.SetOpen(true); !errors.Is(err, net.ErrClosed) {
		t.Errorf("opening a listener that has ended: %v", err)
	}
}

func TestTheHostIsStillServedWhenThePortIsTakenOnTheNetwork(t *testing.T) {
	l, port := echoing(t)
	other, err := net.Listen("tcp", net.JoinHostPort(guestAddress, port))
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	if err := l.SetOpen(true); err == nil || l.IsOpen() || reach(t, "127.0.0.1", port) == nil {
		t.Errorf("got %v, open: %t", err, l.IsOpen())
	}
}
