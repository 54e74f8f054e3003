//go:build unix

package main

import (
	"bytes"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// The program and osascript are stand-ins, since this runs on any Unix.
func TestTheMacAppStartsTheProgramAndShowsItsFailure(t *testing.T) {
	program := []byte("#!/bin/sh\necho ready; echo 'the disk is \"full\"' >&2; exit 2\n")
	archive, err := packTar("My Apps", append([]member{
		{"autrait", 0o755, program},
		{"osascript", 0o755, []byte("#!/bin/sh\nfor last; do :; done; echo \"$last\" >\"$HOME/alert\"\n")},
	}, macApp("v1.2.3-4-gabc", "amd64", program)...))
	if err != nil {
		t.Fatal(err)
	}
	home := t.TempDir()
	unpack := exec.Command("tar", "-xzf", "-", "-C", home)
	unpack.Stdin = bytes.NewReader(archive)
	if out, err := unpack.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	folder := filepath.Join(home, "My Apps")
	if err := os.Remove(filepath.Join(folder, "autrait")); err != nil { // The application must do without it.
		t.Fatal(err)
	}

	text, _ := os.ReadFile(filepath.Join(folder, "autrait.app/Contents/Info.plist"))
	var info struct {
		Strings    []string `xml:"dict>string"`
		Processors string   `xml:"dict>array>string"`
	}
	if err := xml.Unmarshal(text, &info); err != nil || info.Processors != "x86_64" || !strings.HasSuffix(strings.Join(info.Strings, " "), " launch 1.2.3 1.2.3") {
		t.Fatalf("Info.plist has %v: %v", info, err)
	}

	launch := exec.Command(filepath.Join(folder, "autrait.app/Contents/MacOS/launch"))
	launch.Env = []string{"HOME=" + home, "PATH=" + folder + ":" + os.Getenv("PATH")}
	if err := launch.Run(); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if alert, _ := os.ReadFile(filepath.Join(home, "alert")); string(alert) == "the disk is \"full\"\n" {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("the alert says %q", alert)
		}
	}
}
