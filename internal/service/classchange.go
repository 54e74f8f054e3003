package service

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/autrait/autrait/internal/club/class"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
)

const (
	maxClassChange = 64 << 10
	maxPuzzlesSet  = 50 // every theme has as many
	// longestAdding is far longer than it takes to add pupils.
	longestAdding = time.Minute
)

func (s *Service) changeClass(ctx context.Context, c Caller, in inLog[wire.ClassCommand]) (wire.Class, error) {
	person, err := s.person(ctx, c)
	if err = cmp.Or(err, checkCommandID(in.Body.ID)); err != nil {
		return wire.Class{}, err
	}
	before, err := s.classes.Find(ctx, in.ID)
	var change class.Change
	switch {
	case err != nil:
	case in.Body.Change.Type == wire.TakeClassOver && c.keepsStore():
		change = class.TakeOver(person.ID)
	case in.Body.Change.Type == wire.TakeClassOver:
		err = errNotAtHost
	case person.ID != before.Teacher:
		err = class.ErrNotTeacher
	case in.Body.Change.Type == wire.RenamePupil || in.Body.Change.Type == wire.DeletePupil:
		err = s.changePupil(ctx, c, before, in.Body.Change)
	default:
		change, err = s.classChangeOf(ctx, c, before, in.Body)
		change = class.By(person.ID, change)
	}
	after := before
	if err == nil && change != nil {
		after, err = s.classes.Apply(ctx, in.ID, in.Body.ID, change)
	}
	if err != nil {
		return wire.Class{}, err
	} else if after.Name != before.Name {
		err = s.Store.Scrub(ctx)
	}
	// Also when the command is sent again, to finish what was cut short.
	if rounds := len(after.Rounds); err == nil && in.Body.Change.Type == wire.PairEveryone {
		if _, err = s.tend(ctx, boardsOfRound(after.Last())); rounds > 1 {
			err = cmp.Or(err, s.callOff(ctx, boardsOfRound(after.Rounds[rounds-2])))
		}
	}
	if err == nil {
		err = s.deleteStrays(context.WithoutCancel(ctx), after)
	}
	if err != nil {
		return wire.Class{}, err
	}
	return s.classFor(ctx, c, person.ID, after)
}

// deleteStrays deletes the people who were made to be pupils, and whom a crash kept from joining the class.
func (s *Service) deleteStrays(ctx context.Context, k *class.Class) error {
	strays, err := s.madeFor(ctx, class.Kind.Key(k.ID), func(row store.Summary) bool {
		neverUsed := row.Seq == 1
		return neverUsed && time.Since(row.Created) > longestAdding && !slices.Contains(k.Pupils, store.IDOf(row.Key))
	})
	for i := 0; err == nil && i < len(strays); i++ {
		err = s.people.Leave(ctx, strays[i])
	}
	return cmp.Or(err, s.settle(ctx, strays...))
}

// changePupil changes the person, whom the class then follows. One who is no longer in it needs nothing.
func (s *Service) changePupil(ctx context.Context, c Caller, k *class.Class, in wire.ClassChange) error {
	if err := c.spend(HeavyWork); err != nil || !slices.Contains(k.Pupils, in.Pupil) {
		return err
	} else if in.Type == wire.DeletePupil {
		return s.deletePerson(context.WithoutCancel(ctx), in.Pupil)
	}
	name, err := readPerson(in.Name, wire.Star)
	if err != nil {
		return err
	}
	return s.renamePerson(context.WithoutCancel(ctx), in.Pupil, name)
}

func (s *Service) classChangeOf(ctx context.Context, c Caller, k *class.Class, command wire.ClassCommand) (class.Change, error) {
	switch in := command.Change; in.Type {
	case wire.RenameClass:
		name, err := readClassName(in.Name)
		return class.Rename(name), err
	case wire.AddPupils:
		return class.Add(len(in.Names), func() ([]string, error) { return s.makePupils(ctx, c, k, command) }), nil
	case wire.SetWork:
		work := class.Work{Lesson: in.Work.Lesson, Theme: in.Work.Theme}
		if !slices.ContainsFunc(c.view().OfferedWork(), func(w wire.ClassWork) bool { return w.WorkKey == in.Work }) {
			return nil, Malformed("organising.bad-setting", "Field", "work")
		} else if work.Theme != "" && (in.Puzzles < 1 || in.Puzzles > maxPuzzlesSet) {
			return nil, Malformed("organising.range.puzzles", "Most", maxPuzzlesSet)
		} else if work.Theme != "" {
			work.Puzzles = in.Puzzles
		}
		return class.Set(work), nil
	case wire.UnsetWork:
		return class.Unset(class.Work{Lesson: in.Work.Lesson, Theme: in.Work.Theme}), nil
	case wire.PairEveryone:
		_, _, err := configOf(wire.NewGame{Clock: in.Clock})
		return class.PairEveryone(ctx, in.Absent, in.Clock), cmp.Or(err, c.spendTimes(NewGames, len(k.Pupils)/2))
	}
	return nil, Malformed("organising.bad-setting", "Field", "type")
}

// makePupils derives the people from the command, so that one which was cut short makes no more of them when it is sent again.
func (s *Service) makePupils(ctx context.Context, c Caller, k *class.Class, command wire.ClassCommand) (pupils []string, err error) {
	names := command.Change.Names
	holders := make([]*cardHolder, len(names))
	for i, name := range names {
		if name, err = readPerson(name, wire.Star); err != nil {
			return nil, err
		}
		holders[i] = &cardHolder{name: name, retryKey: fmt.Sprint(k.Secret, " ", command.ID, " ", i)}
	}
	err = s.makePeople(ctx, c, class.Kind.Key(k.ID), holders, len(k.Pupils))
	for _, holder := range holders {
		pupils = append(pupils, holder.person)
	}
	return pupils, err
}
