// Command release builds the archives of a release, for Linux, macOS and Windows
// on amd64 and arm64, and their checksums. With the same Go toolchain, the same
// commit gives the same bytes.
//
//	go -C tools run ./release -version v1.0.0
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/autrait/autrait/tools/internal/licences"
)

// root is the checkout, seen from the tools module.
const root = ".."

func main() {
	log.SetFlags(0)
	version := flag.String("version", "", "version to stamp, such as v1.0.0 (default: from git describe)")
	output := flag.String("o", filepath.Join(root, "dist"), "folder to write to")
	targets := flag.String("targets", "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64", "systems to build for")
	flag.Parse()
	if err := release(*version, *output, strings.Split(*targets, ",")); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(version, output string, targets []string) error {
	if version == "" {
		described, err := run(nil, "git", "describe", "--tags", "--always", "--dirty")
		if err != nil {
			return err
		}
		version = strings.TrimSpace(described)
	}
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(version) {
		return fmt.Errorf("%q cannot be part of a file name", version)
	}
	if err := os.MkdirAll(output, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		name, content, err := buildArchive(version, target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(output, name), content, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), name)
		fmt.Println(name)
	}
	return os.WriteFile(filepath.Join(output, "SHA256SUMS"), sums.Bytes(), 0o644)
}

func buildArchive(version, target string) (name string, content []byte, err error) {
	system, arch, _ := strings.Cut(target, "/")
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
	binary, err := compile(version, env)
	if err != nil {
		return "", nil, err
	}
	members, err := documents(env)
	if err != nil {
		return "", nil, err
	}
	folder := fmt.Sprintf("autrait-%s-%s-%s", version, system, arch)
	if system == "windows" {
		content, err = packZip(folder, append(members, member{"autrait.exe", 0o755, binary}))
		return folder + ".zip", content, err
	}
	members = append(members, member{"autrait", 0o755, binary})
	if system == "darwin" {
		members = append(members, macApp(version, arch, binary)...)
	}
	content, err = packTar(folder, members)
	return folder + ".tar.gz", content, err
}

func compile(version string, env []string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "autrait-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	binary := filepath.Join(scratch, "autrait")
	linking := "-s -w -X github.com/autrait/autrait/internal/front/cli.version=" + version
	if _, err := run(env, "go", "build", "-trimpath", "-ldflags", linking, "-o", binary, "."); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// documents returns the manual, and the licences of all that the binary holds.
func documents(env []string) ([]member, error) {
	notices, err := licences.Collect(root, env, ".")
	if err != nil {
		return nil, err
	}
	members := []member{{"THIRD_PARTY_LICENSES.txt", 0o644, notices}}
	checkout := os.DirFS(root)
	for _, top := range []string{"README.md", "README.fr.md", "LICENSE", "NOTICE.md", "docs"} {
		err := fs.WalkDir(checkout, top, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := fs.ReadFile(checkout, path)
			members = append(members, member{path, 0o644, content})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return members, nil
}

// run returns the output of a command run in the checkout.
func run(env []string, name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), env...), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", name, args[0], err)
	}
	return string(output), nil
}
