package service

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"runtime"
	"slices"
	"time"

	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/study/archive"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/study/collection"
	"github.com/autrait/autrait/internal/study/gamefile"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

// The limits of an import through the page. Larger files are for the import command.
const (
	maxImport         = 60 << 20
	maxImportUnpacked = 1 << 30
	maxImportFaults   = 100
	maxFaultText      = 64 << 10
	maxFileName       = 1000
	stepEvery         = 150 * time.Millisecond
	restEvery         = 40 * time.Millisecond
)

// maxImported is how many imported games a person or a visitor may have. A search needs them all in memory.
func maxImported() int {
	if runtime.GOOS == "js" {
		return 250_000
	}
	return 1_000_000
}

type importRequest struct {
	Encoding string `param:"encoding"`
	Letters  string `param:"letters"`
	Body     []byte
}

// An importRun is one import through the page.
type importRun struct {
	lang     i18n.Lang
	importer *collection.Importer
	step     wire.ImportStep
	send     func(wire.ImportStep)
	sent     time.Time
	rested   time.Time
	upload   int   // the number of the file being read
	before   int64 // the bytes of the files before it
	last     collection.ID
}

// An importBatch is what a run of games has given.
type importBatch struct {
	games   []collection.Game
	refused int
	faults  []wire.ImportFault
	doubts  []wire.EncodingDoubt
}

func (s *Service) importGames(ctx context.Context, c Caller, in importRequest) (Steps[wire.ImportStep], error) {
	charset := gamefile.Charset(in.Encoding)
	if charset == nil && in.Encoding != "" {
		return nil, BadChoice("encoding", in.Encoding, encodingNames()...)
	}
	notations, err := notationsOf(in.Letters)
	if err != nil {
		return nil, err
	}
	files, contents, err := readUpload(in.Body)
	if err != nil {
		return nil, err
	}
	v, person, err := s.seenBy(ctx, c)
	return func(send func(wire.ImportStep)) error {
		done, err := s.heavy.begin(ctx, true)
		if err != nil {
			return err
		}
		defer done()
		run := &importRun{lang: c.Lang, send: send, sent: time.Now()}
		if run.importer, err = s.collections.Import(ctx, v, maxImported()); err != nil {
			return err
		}
		stream := gamefile.Stream[importBatch]{Charset: charset, Notations: notations, Visit: run.visit, Emit: run.emit, Fail: run.fail}
		for i := 0; i < len(files) && err == nil; i++ {
			run.upload = i
			err = stream.Run(ctx, archive.Unpack(files[i].Name, contents[run.before:][:files[i].Size], maxImportUnpacked))
			run.before += int64(files[i].Size)
		}
		err = cmp.Or(run.importer.Close(), err)
		return run.finish(cmp.Or(s.deleteIfGone(context.WithoutCancel(ctx), person), err))
	}, err
}

// deleteIfGone deletes what was stored for a person after they deleted themselves, as from another tab.
func (s *Service) deleteIfGone(ctx context.Context, person people.Person) error {
	if _, err := s.people.Find(ctx, person.ID); person.ID == "" || err != people.ErrUnknown {
		return nil
	}
	person.Leaving = true
	return cmp.Or(s.follow(ctx, person), s.Store.Scrub(ctx), people.ErrUnknown)
}

// readUpload splits the body of an import.
func readUpload(body []byte) (files []wire.UploadedFile, contents []byte, _ error) {
	list, contents, _ := bytes.Cut(body, []byte("\n"))
	err, left := json.Unmarshal(list, &files), len(contents)
	for _, file := range files {
		if file.Size < 0 || file.Size > left || file.Name == "" || len(file.Name) > maxFileName {
			return nil, nil, Malformed("collection.bad-upload")
		}
		left -= file.Size
	}
	if err != nil || left > 0 {
		return nil, nil, Malformed("collection.bad-upload")
	}
	return files, contents, nil
}

func (r *importRun) visit(b *importBatch, entry gamefile.Entry) {
	game := entry.Game
	if game == nil {
		return
	}
	for _, doubt := range game.Warnings {
		if doubt.Err == pgn.ErrAssumedCharset {
			b.doubts = append(b.doubts, wire.EncodingDoubt{File: entry.File, Upload: r.upload, Readings: readings(doubt.Token)})
		}
	}
	if len(game.Errors) == 0 {
		b.games = append(b.games, collection.Pack(game, entry.Record.Text, entry.File))
		return
	}
	if b.refused++; r.step.Refused+b.refused <= maxImportFaults {
		fault := wire.ImportFault{
			Text: audit.Describe(r.lang, game, game.Errors[0]), File: entry.File, Game: entry.Record.Number, Line: game.Errors[0].Line,
			White: i18n.Excerpt(game.Tags.Get("White")), Black: i18n.Excerpt(game.Tags.Get("Black")),
		}
		if entry.Record.Part == 0 && len(entry.Record.Text) <= maxFaultText {
			fault.PGN = entry.Record.Text
		}
		b.faults = append(b.faults, fault)
	}
}

// readings takes a word that was read in the default encoding, and reads it in each.
func readings(word string) (all []wire.EncodingReading) {
	stored, _ := gamefile.Encodings[0].Charset.NewEncoder().String(word)
	for _, encoding := range gamefile.Encodings {
		text, _ := encoding.Charset.NewDecoder().String(stored)
		all = append(all, wire.EncodingReading{Encoding: encoding.Name, Text: cmp.Or(text, word)})
	}
	return all
}

func (r *importRun) emit(b *importBatch, consumed int64) error {
	r.step.Read, r.step.Refused = r.before+consumed, r.step.Refused+b.refused
	r.step.Faults, r.step.Doubts = slices.Concat(r.step.Faults, b.faults), slices.Concat(r.step.Doubts, b.doubts)
	for _, game := range b.games {
		if err := r.importer.Add(game); err != nil {
			return err
		}
		r.last = game.ID()
	}
	if time.Since(r.sent) >= stepEvery {
		r.report()
	}
	// A browser's worker has one thread, and hears a move, or "stop", only while every goroutine waits.
	if runtime.GOOS == "js" && time.Since(r.rested) >= restEvery {
		time.Sleep(time.Millisecond)
		r.rested = time.Now()
	}
	return nil
}

func (r *importRun) fail(err error) {
	r.step.Faults = append(r.step.Faults, wire.ImportFault{Text: r.lang.Error(err)})
}

func (r *importRun) report() {
	r.step.Import, r.step.Added, r.step.Duplicates = r.importer.Stamp(), r.importer.Added, r.importer.Duplicates
	r.send(r.step)
	r.step.Faults, r.step.Doubts, r.sent = nil, nil, time.Now()
}

// finish tells in the last step of a collection or a disk that is full, since a refusal can no longer be sent.
func (r *importRun) finish(err error) error {
	switch {
	case errors.Is(err, collection.ErrFull):
		r.fail(i18n.Errorf("collection.full"))
	case errors.Is(err, store.ErrFull):
		r.fail(i18n.Errorf("service.full"))
	case err != nil:
		return err
	case r.importer.Added+r.importer.Duplicates == 1 && r.step.Refused == 0:
		r.step.Only = r.last.String()
	}
	r.step.Read, r.step.Done = r.before, true
	r.report()
	return nil
}
