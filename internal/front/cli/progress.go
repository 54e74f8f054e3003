package cli

import (
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/autrait/autrait/internal/study/archive"
)

// A progress is a bar that appears on a terminal once the work proves long.
type progress struct {
	start  time.Time
	bar    *progressbar.ProgressBar
	create func() *progressbar.ProgressBar // nil where there is no terminal
}

func (a *app) newProgress(paths []string) *progress {
	p := &progress{start: time.Now()}
	if isTerminal(a.stderr) {
		p.create = func() *progressbar.ProgressBar {
			return progressbar.NewOptions64(archive.Size(paths), progressbar.OptionSetWriter(a.stderr),
				progressbar.OptionSetDescription(a.lang.T("check.progress")), progressbar.OptionShowBytes(true),
				progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetWidth(25), progressbar.OptionSetSpinnerChangeInterval(0))
		}
	}
	return p
}

func (p *progress) show(consumed int64) {
	const patience = 400 * time.Millisecond
	if p.bar == nil && p.create != nil && time.Since(p.start) > patience {
		p.bar = p.create()
	}
	if p.bar == nil {
		return
	}
	if most := p.bar.GetMax64(); most > 0 {
		consumed = min(consumed, most-1) // a full bar would stop drawing itself
	}
	p.bar.Set64(consumed)
}

func (p *progress) hide() {
	if p.bar != nil {
		p.bar.Clear()
	}
}
