package tui

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
)

// A screen is the state of the full-screen game.
type screen struct {
	*session
	ctx           context.Context
	shown         View
	width, height int
	color         bool
	flipped       bool

	notes   []note
	typed   []rune
	premove string // a move that waits for the player's turn
	hand    hand
	back    int // plies between the position on show and the present one
	pager   *pager
	waiting []string // lines that are yet to be run, in order
	busy    bool     // one is being run
	ticking bool
	failure error
}

// The messages of the screen's own.
type (
	changedMsg struct{}
	tickMsg    struct{}
	failedMsg  struct{ error }
)

// FullScreen plays on the whole terminal until the player quits, and returns the
// last thing that is worth leaving on it: the ruling and the result, if there is one.
func FullScreen(ctx context.Context, options Options, in io.Reader, out io.Writer) ([]string, error) {
	s, err := newSession(ctx, options)
	if err != nil {
		return nil, err
	}
	defer s.leave(ctx)
	running, stop := context.WithCancel(ctx)
	defer stop()
	m := newScreen(running, s)
	settings := []tea.ProgramOption{tea.WithContext(running), tea.WithInput(in), tea.WithOutput(out), tea.WithoutSignalHandler()}
	if options.NoColor {
		settings = append(settings, tea.WithColorProfile(colorprofile.Ascii))
	}
	if _, err := tea.NewProgram(m, settings...).Run(); err != nil && ctx.Err() == nil && !errors.Is(err, tea.ErrInterrupted) {
		return nil, err
	}
	if ruling := m.shown.Ruling; ruling != nil {
		return []string{ruling.Text, m.shown.Result}, m.failure
	}
	return nil, m.failure
}

func newScreen(ctx context.Context, s *session) *screen {
	m := &screen{session: s, ctx: ctx, color: !s.NoColor, hand: emptyHand}
	// Which figurine looks white depends on a background that cannot be chosen.
	m.Letters = m.Letters || !m.color
	return m
}

func (m *screen) Init() tea.Cmd { return tea.Batch(m.refresh(), m.awaitChange) }

func (m *screen) awaitChange() tea.Msg {
	select {
	case <-m.changed:
		return changedMsg{}
	case err := <-m.failed:
		return failedMsg{err}
	case <-m.ctx.Done():
		return nil
	}
}

func (m *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.ColorProfileMsg:
		if msg.Profile < colorprofile.ANSI256 {
			m.color, m.Letters = false, true
		}
	case tea.KeyPressMsg:
		cmd = m.press(msg)
	case tea.PasteMsg:
		m.paste(msg.Content)
	case tea.MouseMsg:
		m.point(msg)
	case changedMsg:
		cmd = tea.Batch(m.refresh(), m.awaitChange)
	case reply:
		m.busy = false
		cmd = tea.Batch(m.refresh(), m.show(msg))
	case tickMsg:
		m.ticking = false
	case failedMsg:
		m.failure, cmd = msg.error, tea.Quit
	}
	return m, tea.Batch(cmd, m.runNext(), m.tick())
}

// submit queues a line, as if it had been typed.
func (m *screen) submit(line string) { m.waiting = append(m.waiting, line) }

// runNext runs one line at a time, away from the loop that draws.
func (m *screen) runNext() tea.Cmd {
	if m.busy || len(m.waiting) == 0 {
		return nil
	}
	line := m.waiting[0]
	m.waiting = m.waiting[1:]
	if m.isPremove(line) {
		m.premove, m.notes = line, []note{remark(m.lang.T("terminal.premove", "Move", i18n.Excerpt(line)))}
		return m.runNext()
	}
	m.busy = true
	if !slices.Contains([]verb{whyVerb, lessonVerb, helpVerb, flipVerb, lettersVerb}, m.parse(line).verb) {
		m.notes = nil
	}
	return func() tea.Msg { return m.run(m.ctx, line) }
}

// isPremove reports whether a line is a move typed ahead of the player's turn,
// under rules that let it wait.
func (m *screen) isPremove(line string) bool {
	v, o := m.shown, m.parse(line)
	_, err := m.moveText(o.argument, v)
	return o.verb == verb(wire.Move) && err == nil && v.Settings.Premoves && v.Phase == wire.Playing && len(v.Seats) == 1 && !v.holds(v.Turn)
}

// releasePremove sends the waiting move once the opponent has made one, and drops it
// if the position has changed in any other way.
func (m *screen) releasePremove(before View) {
	if m.premove != "" && m.shown.Ply == before.Ply+1 && m.shown.can(wire.Move) {
		m.submit(m.premove)
	}
	m.dropPremove()
}

func (m *screen) dropPremove() {
	if m.premove != "" {
		m.premove, m.notes = "", nil
	}
}

// tick redraws a running clock.
func (m *screen) tick() tea.Cmd {
	if m.ticking || !m.shown.running(wire.White) && !m.shown.running(wire.Black) {
		return nil
	}
	m.ticking = true
	return tea.Tick(100*time.Millisecond, func(time.Time) tea.Msg { return tickMsg{} })
}

// keptNotes bounds what piles up for someone who types nothing, such as a watcher.
const keptNotes = 6

// refresh takes in the latest view.
func (m *screen) refresh() tea.Cmd {
	before := m.shown
	m.shown = m.view()
	if before.ID != m.shown.ID || before.FEN != m.shown.FEN || m.shown.Phase == wire.Over && before.Phase != wire.Over {
		m.hand.release()
		m.releasePremove(before)
		m.back = 0
		for i := range m.notes {
			m.notes[i].Squares = nil // they were drawn for another position
		}
		if before.ID != m.shown.ID || len(m.shown.Seats) == 0 {
			m.notes = nil
		}
	}
	m.notes = append(m.notes, slices.DeleteFunc(m.news(before, m.shown), func(n note) bool { return n.tone == routine })...)
	// An offer stays on show for as long as “accept” would answer it.
	for _, offer := range m.offers(m.shown) {
		if !slices.ContainsFunc(m.notes, func(n note) bool { return n.Text == offer.Text }) {
			m.notes = append(m.notes, offer)
		}
	}
	m.notes = m.notes[max(0, len(m.notes)-keptNotes):]
	id, agreed := rematchSince(before, m.shown)
	if !agreed {
		return nil
	}
	return func() tea.Msg {
		if err := m.sitAt(m.ctx, id); err != nil {
			return failedMsg{err}
		}
		return nil
	}
}

func (m *screen) show(r reply) tea.Cmd {
	switch r.display {
	case quitVerb:
		return tea.Quit
	case helpVerb:
		r.page = append(m.keyHelp(), m.commandHelp(boardVerb)...)
	case whyVerb:
		r.page = m.notesInFull()
	case flipVerb:
		m.flipped = !m.flipped
	case lettersVerb:
		m.Letters = !m.Letters
	case boardVerb:
		m.back = 0
	}
	if r.page != nil {
		m.pager = &pager{lines: r.page}
	}
	if r.note.Text != "" {
		m.notes = append(m.notes, r.note)
	}
	return nil
}

func (m *screen) viewpoint() viewpoint {
	return viewpoint{blackBelow: m.shown.blackBelow() != m.flipped}
}

// plyOnShow is the present one, unless the player is looking back.
func (m *screen) plyOnShow() int { return max(0, len(m.shown.Plies)-m.back) }

// browse looks at another position. Whatever was in hand is put down.
func (m *screen) browse(plies int) {
	m.back = min(max(0, m.back-plies), len(m.shown.Plies))
	m.hand.release()
}

func (m *screen) picture(g geometry) picture {
	ply := m.plyOnShow()
	p := picture{viewpoint: m.viewpoint(), geometry: g, pos: m.shown.positionAt(ply), cursor: m.hand.cursor, letters: m.Letters, notation: m.Words.Notation()}
	put := func(m mark, names ...string) {
		for _, name := range names {
			if square, err := chess.ParseSquare(name); err == nil {
				p.marks[square] = max(p.marks[square], m)
			}
		}
	}
	if ply == 0 {
		put(checked, m.shown.Start.Check)
	} else {
		last := m.shown.Plies[ply-1]
		put(lastMove, last.From, last.To)
		put(checked, last.Check)
	}
	if m.back > 0 {
		return p
	}
	for _, n := range m.notes {
		if n.tone != neutral || m.hand.held == chess.NoSquare {
			put(explained, n.Squares...)
		}
	}
	put(bound, m.shown.Bound...)
	if m.hand.held != chess.NoSquare {
		put(held, m.hand.held.String())
		put(target, m.targets()...)
	}
	if m.hand.promoting != chess.NoSquare {
		put(held, m.hand.promoting.String())
	}
	return p
}
