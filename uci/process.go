package uci

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// A process is a running engine and its pipes.
type process struct {
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *os.File
	lines  <-chan line
	exited chan struct{}
	killed chan struct{}
	once   sync.Once
}

func startProcess(path string, args []string) (*process, error) {
	// With a pipe of our own, the last lines can still be read after the exit.
	stdout, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	p := &process{cmd: exec.Command(path, args...), stdout: stdout, exited: make(chan struct{}), killed: make(chan struct{})}
	p.cmd.Stdout = theirs
	if p.stdin, err = p.cmd.StdinPipe(); err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, stdout.Close())
	}
	p.lines = readLines(stdout, p.killed)
	go func() {
		_ = p.cmd.Wait() // cmd.ProcessState says how it ended
		close(p.exited)
	}()
	return p, nil
}

// send writes a line, and kills an engine that does not take it within patience.
func (p *process) send(text string, patience time.Duration) error {
	defer time.AfterFunc(patience, p.kill).Stop()
	if _, err := io.WriteString(p.stdin, text+"\n"); err != nil {
		return p.death()
	}
	return nil
}

// death makes sure that the engine is gone, and says how it went.
func (p *process) death() error {
	p.end()
	return fmt.Errorf("%w: %v", ErrEngineDied, p.cmd.ProcessState)
}

// end gives the engine a moment to exit by itself.
func (p *process) end() {
	select {
	case <-p.exited:
	case <-time.After(time.Second):
	}
	p.kill()
}

func (p *process) kill() {
	p.once.Do(func() {
		_ = p.cmd.Process.Kill() // fails only if it has exited
		<-p.exited
		close(p.killed)
		p.stdout.Close()
	})
}
