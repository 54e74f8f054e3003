//go:build linux || darwin

package faults

import (
	"flag"
	"os"
	"os/signal"
	"syscall"
	"testing"

	"github.com/autrait/autrait/internal/front/cli"
)

const (
	// asAutrait, in the environment, makes the test binary run as autrait.
	asAutrait = "FAULTS_RUN_AUTRAIT"
	// asOrdinaryUser makes it give up the powers of root, to which no file is read-only.
	asOrdinaryUser = "FAULTS_ORDINARY_USER"

	// fillDisk makes every write of such a process to a file fail, and freeDisk undoes that.
	fillDisk = syscall.SIGUSR1
	freeDisk = syscall.SIGUSR2
)

func TestMain(m *testing.M) {
	if os.Getenv(asAutrait) == "" {
		must(flag.Set("test.parallel", "4")) // these tests mostly wait
		os.Exit(m.Run())
	}
	if os.Getenv(asOrdinaryUser) != "" && os.Geteuid() == 0 {
		const nobody = 65534
		must(syscall.Setuid(nobody))
	}
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, fillDisk, freeDisk)
	go limitFiles(signals)
	os.Exit(cli.Main())
}

func limitFiles(signals <-chan os.Signal) {
	var usual syscall.Rlimit
	must(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	for received := range signals {
		limit := usual
		if received == fillDisk {
			limit.Cur = 0
		}
		must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
