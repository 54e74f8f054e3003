package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
)

// ErrNotInstalled says that the server's programs were not found.
var ErrNotInstalled = errors.New("PostgreSQL is not installed (on Debian: apt-get install postgresql)")

// A Server is a throwaway PostgreSQL cluster.
type Server struct {
	programs  string
	folder    string
	settings  []string
	process   *exec.Cmd
	databases atomic.Int32
}

// Launch creates a cluster and starts it. Each setting is written "name=value".
func Launch(settings ...string) (*Server, error) {
	s := &Server{programs: findPrograms(), settings: settings}
	if s.programs == "" {
		return nil, ErrNotInstalled
	}
	err := s.initialise()
	if err == nil {
		err = s.Restart()
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// findPrograms returns the folder of the server's programs, which Debian keeps off the PATH.
func findPrograms() string {
	if !supported {
		return ""
	}
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 {
		return filepath.Dir(found[len(found)-1])
	}
	if path, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(path)
	}
	return ""
}

func (s *Server) initialise() (err error) {
	// The path of a test's own folder may be too long for a socket, and is closed to other users.
	if s.folder, err = os.MkdirTemp("", "autrait-pg"); err != nil {
		return err
	}
	if err := handOver(s.folder); err != nil {
		return err
	}
	initdb := s.command("initdb", "--no-sync", "--no-locale", "--encoding=UTF8", "--auth=trust", "--username=autrait")
	if output, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, output)
	}
	return nil
}

func (s *Server) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.programs, program), append([]string{"-D", filepath.Join(s.folder, "data")}, args...)...)
	cmd.Dir, cmd.SysProcAttr = s.folder, ordinaryUser()
	return cmd
}

// Crash stops the server at once, with no checkpoint, so that it has to recover from its log.
func (s *Server) Crash() {
	if s.process != nil {
		_ = s.process.Process.Signal(immediateShutdown)
		_ = s.process.Wait()
		s.process = nil
	}
}

// Restart starts the server after Crash, and waits until it answers.
func (s *Server) Restart() error {
	log, err := os.Create(filepath.Join(s.folder, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	process := s.command("postgres", "-k", s.folder, "-p", "5432", "-c", "listen_addresses=")
	for _, setting := range s.settings {
		process.Args = append(process.Args, "-c", setting)
	}
	process.Stderr = log
	if err := process.Start(); err != nil {
		return err
	}
	s.process = process
	for giveUp := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		err := execute(s.URL(), "SELECT 1")
		if err == nil {
			return nil
		}
		if time.Now().After(giveUp) {
			output, _ := os.ReadFile(log.Name())
			return fmt.Errorf("PostgreSQL did not start: %w\n%s", err, output)
		}
	}
}

// Close stops the server and deletes its data.
func (s *Server) Close() {
	s.Crash()
	os.RemoveAll(s.folder)
}

// URL returns the address of the cluster's first database.
func (s *Server) URL() string { return s.urlOf("postgres") }

func (s *Server) urlOf(database string) string {
	return fmt.Sprintf("postgres://autrait@/%s?port=5432&host=%s", database, url.QueryEscape(s.folder))
}

func execute(url, statements string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statements)
	return err
}
