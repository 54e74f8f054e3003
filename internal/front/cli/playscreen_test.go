//go:build unix

package cli

import (
	"context"
	"fmt"
	"io"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/front/server"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/service/servicetest"
	"github.com/autrait/autrait/internal/wire"
)

// A pseudoTerminal runs autrait, and emulates the screen that it draws.
type pseudoTerminal struct {
	t       *testing.T
	command *exec.Cmd
	device  *os.File

	mu     sync.Mutex
	screen *vt.Emulator
	raw    strings.Builder
}

func playInTerminal(t *testing.T, env []string, args ...string) *pseudoTerminal {
	t.Helper()
	p := &pseudoTerminal{t: t, command: exec.CommandContext(t.Context(), "autrait", append([]string{"play"}, args...)...), screen: vt.NewEmulator(80, 24)}
	p.command.Env = append([]string{"TERM=xterm-256color", "HOME=" + t.TempDir()}, env...)
	var err error
	if p.device, err = pty.StartWithSize(p.command, &pty.Winsize{Cols: 80, Rows: 24}); err != nil {
		t.Fatal(err)
	}
	go io.Copy(p, p.device)
	go io.Copy(p.device, p.screen) // the answers to the program's queries
	t.Cleanup(func() {
		p.device.Close()
		p.screen.InputPipe().(io.Closer).Close()
		p.command.Wait()
	})
	return p
}

func (p *pseudoTerminal) Write(output []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.raw.Write(output)
	return p.screen.Write(output)
}

// await waits for the screen to match, and returns where it does.
func (p *pseudoTerminal) await(pattern string) (x, y int) {
	p.t.Helper()
	wanted := regexp.MustCompile(pattern)
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		p.mu.Lock()
		text := p.screen.String()
		p.mu.Unlock()
		if at := wanted.FindStringIndex(text); at != nil {
			rows := strings.Split(text[:at[0]], "\n")
			return ansi.StringWidth(rows[len(rows)-1]), len(rows) - 1
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("no %q on the screen:\n%s", pattern, text)
		}
	}
}

func (p *pseudoTerminal) send(keys string) {
	p.t.Helper()
	if _, err := p.device.WriteString(keys); err != nil {
		p.t.Fatal(err)
	}
}

// click finds a square by the labels of its file and its rank.
func (p *pseudoTerminal) click(square string) {
	p.t.Helper()
	left, _ := p.await(`a {4}b {4}c`)
	_, y := p.await(`(?m)^ +` + square[1:] + ` `)
	x := left + 5*int(square[0]-'a')
	p.send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

func (p *pseudoTerminal) resize(columns, rows int) {
	p.t.Helper()
	p.mu.Lock()
	p.screen.Resize(columns, rows)
	p.mu.Unlock()
	if err := pty.Setsize(p.device, &pty.Winsize{Cols: uint16(columns), Rows: uint16(rows)}); err != nil {
		p.t.Fatal(err)
	}
}

func (p *pseudoTerminal) quit(keys string) {
	p.t.Helper()
	p.send(keys)
	if err := p.command.Wait(); err != nil {
		p.t.Fatal(err)
	}
}

func TestAWholeGameInAPseudoTerminal(t *testing.T) {
	t.Parallel()
	const up, right = "\x1b[A", "\x1b[C"
	p := playInTerminal(t, nil, "--clock", "90+0")
	p.await(`♜ {4}♞ {4}♝ {4}♛ {4}♚`)
	p.send("e2e5\r")
	p.await(`(?s)cannot go to e5.*lesson “The pawn”`)
	p.send(up + right + "\r" + up + "\r")
	p.await(`1\. f3`)
	p.click("e7")
	p.click("e5")
	p.await(`1\. f3 +e5`)

	p.resize(30, 8)
	p.await(`49 × 14`)
	p.send("g4\r")
	p.await(`2\. g4`)
	p.resize(120, 40)
	p.await(`█████`)
	p.resize(80, 24)
	p.await(`♜ {4}♞`)

	p.send("Qh4\r")
	p.await(`(?s)0-1 +Black wins.*Checkmate`)
	p.send("rematch\r")
	p.await(`White to move`)
	p.send("resign\r")
	p.await(`White resigns`)
	p.quit("quit\r")
	p.await(`(?m)^0-1`)
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.screen.IsAltScreen() {
		t.Error("the terminal is not given back")
	}
}

func TestNoColorInAPseudoTerminal(t *testing.T) {
	t.Parallel()
	p := playInTerminal(t, []string{"NO_COLOR=yes", "LANG=fr_FR.UTF-8"}, "--computer", "1")
	p.await(`│ T │ C │ F │ D │ R │`)
	p.send("Cf3\r")
	p.await(`1\. Cf3 +\w`)
	p.quit("\x03")
	p.await(`enregistrée`)
	p.mu.Lock()
	defer p.mu.Unlock()
	if color := regexp.MustCompile(`\x1b\[([0-9]+;)*([349][0-8]|10[0-7])[;m]`).FindString(p.raw.String()); color != "" {
		t.Errorf("a colour was set: %q", color)
	}
}

func TestAnInvitationGivesASeatThatIsKept(t *testing.T) {
	t.Parallel()
	site := httptest.NewServer(server.New(server.Options{Service: servicetest.Start(t, service.Options{})}))
	defer site.Close()
	host, ctx := client.New(site.URL, client.Options{}), context.Background()
	game, err := host.Create(ctx, wire.NewGame{Name: "Ada"})
	if err != nil {
		t.Fatal(err)
	}
	act := func(command wire.Command) {
		if _, err := host.Do(ctx, game.ID, game.Token, command); err != nil {
			t.Fatal(err)
		}
	}
	link, data := client.Link{Origin: site.URL, ID: game.ID, Invite: game.Invite}, []string{"XDG_DATA_HOME=" + t.TempDir()}
	p := playInTerminal(t, data, link.String(), "--name", "Paul")
	p.await(`(?s)Ada.*Paul.*h {4}g`)
	act(wire.Command{Type: wire.Move, Move: "e4"})
	p.await(`1\. e4`)
	p.send("e5\r")
	p.await(`1\. e4 +e5`)
	p.quit("\x03")

	act(wire.Command{Type: wire.OfferDraw})
	p = playInTerminal(t, data, link.String())
	p.await(`White offers a draw`)
	p.send("accept\r")
	p.await(`by agreement`)
	p.quit("\x03")

	stranger := playInTerminal(t, nil, link.String())
	stranger.await(`taken`)
}
