package main

import (
	_ "embed"
	"regexp"
	"strings"
)

var (
	//go:embed macos/Info.plist
	macInfo string
	//go:embed macos/launch
	macLauncher []byte
)

// macApp returns the files of an application that the Finder starts with no terminal.
func macApp(version, arch string, binary []byte) []member {
	number := regexp.MustCompile(`\d+\.\d+\.\d+`).FindString(version + " 0.0.0") // macOS takes no other form
	info := strings.NewReplacer("$VERSION", number, "$ARCH", strings.Replace(arch, "amd64", "x86_64", 1)).Replace(macInfo)
	return []member{
		{"autrait.app/Contents/Info.plist", 0o644, []byte(info)},
		{"autrait.app/Contents/MacOS/launch", 0o755, macLauncher},
		{"autrait.app/Contents/MacOS/autrait", 0o755, binary},
	}
}
