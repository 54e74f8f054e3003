package service

import (
	"context"
	"fmt"
	"strings"

	"rsc.io/qr"

	"github.com/autrait/autrait/internal/wire"
)

const (
	maxQRText = 512
	qrMargin  = 4 // the quiet zone that the standard asks for
)

func (s *Service) qr(_ context.Context, _ Caller, in wire.QRRequest) (wire.QRCode, error) {
	if in.Text == "" {
		return wire.QRCode{}, missing("text")
	}
	if len(in.Text) > maxQRText {
		return wire.QRCode{}, refuse(TooLarge, "too-large", "service.field-too-long", "Field", "text", "Limit", maxQRText)
	}
	code, err := qr.Encode(in.Text, qr.M)
	if err != nil {
		return wire.QRCode{}, err
	}
	var path strings.Builder
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}
			if run := x - start; run > 0 {
				fmt.Fprintf(&path, "M%d %dh%dv1h-%dz", start+qrMargin, y+qrMargin, run, run)
			}
		}
	}
	return wire.QRCode{Size: code.Size + 2*qrMargin, Path: path.String()}, nil
}
