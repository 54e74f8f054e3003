package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// iconGround is the colour of the icon's square.
var iconGround = color.RGBA{0x17, 0x57, 0x4f, 0xff}

// homeScreenFiles returns the manifest and its icons. Their names never change, since a home screen keeps them.
func homeScreenFiles(svg []byte) (found files, err error) {
	found = files{}
	var icons []map[string]string
	for _, icon := range []struct {
		name, purpose string
		size          int
	}{{"icon-180.png", "", 180}, {"icon-192.png", "any", 192}, {"icon-512.png", "any", 512}, {"icon-maskable.png", "maskable", 512}} {
		if found[icon.name], err = drawIcon(svg, icon.size, icon.purpose != "any"); err != nil {
			return nil, err
		}
		if icon.purpose != "" {
			icons = append(icons, map[string]string{"src": icon.name, "type": "image/png", "sizes": fmt.Sprintf("%[1]dx%[1]d", icon.size), "purpose": icon.purpose})
		}
	}
	found["manifest.webmanifest"], err = json.Marshal(map[string]any{
		"name": "autrait", "short_name": "autrait", "start_url": "./", "scope": "./", "display": "standalone",
		"theme_color": "#17574f", "background_color": "#f6f3ec", "categories": []string{"games", "education"}, "icons": icons,
	})
	return found, err
}

// drawIcon fills the corners, and leaves a margin, if the system will cut the icon to a shape of its own.
func drawIcon(svg []byte, size int, masked bool) ([]byte, error) {
	icon, err := oksvg.ReadIconStream(bytes.NewReader(svg))
	if err != nil {
		return nil, err
	}
	canvas, margin := image.NewRGBA(image.Rect(0, 0, size, size)), 0.0
	if masked {
		draw.Draw(canvas, canvas.Rect, image.NewUniform(iconGround), image.Point{}, draw.Src)
		margin = float64(size) / 16
	}
	icon.SetTarget(margin, margin, float64(size)-2*margin, float64(size)-2*margin)
	icon.Draw(rasterx.NewDasher(size, size, rasterx.NewScannerGV(size, size, canvas, canvas.Rect)), 1)
	var out bytes.Buffer
	err = png.Encode(&out, canvas)
	return out.Bytes(), err
}
