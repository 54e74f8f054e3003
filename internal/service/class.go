package service

import (
	"context"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/autrait/autrait/internal/club/class"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/club/roster"
	"github.com/autrait/autrait/internal/club/sheet"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
)

// classRoundLasts is how long a pupil's device is sent to the game of a round: a lesson, and not the next week's.
const classRoundLasts = 2 * time.Hour

func readClassName(name string) (_ string, err error) {
	if name, err = readLabel(name); err == nil && name == "" {
		err = refuse(Invalid, "bad-name", "organising.no-name")
	}
	return name, err
}

func (s *Service) createClass(ctx context.Context, c Caller, in wire.NewClass) (wire.Class, error) {
	name, err := readClassName(in.Name)
	if err != nil {
		return wire.Class{}, err
	}
	teacher, err := s.founder(ctx, c, in.RetryKey)
	if err != nil {
		return wire.Class{}, err
	}
	made, err := s.classes.Create(ctx, teacher.ID, in.RetryKey, name)
	if err != nil {
		return wire.Class{}, err
	}
	return s.classFor(ctx, c, teacher.ID, made)
}

func (s *Service) class(ctx context.Context, c Caller, in logID) (wire.Class, error) {
	person, err := s.visitorOrPerson(ctx, c)
	if err != nil {
		return wire.Class{}, err
	}
	found, err := s.classes.Find(ctx, in.ID)
	if err != nil {
		return wire.Class{}, err
	}
	return s.classFor(ctx, c, person.ID, found)
}

// classFor shows the teacher every pupil, a pupil only themselves, and the host machine only the name.
func (s *Service) classFor(ctx context.Context, c Caller, person string, k *class.Class) (shown wire.Class, err error) {
	teaches := person != "" && person == k.Teacher
	shown = wire.Class{ID: k.ID, Name: k.Name, Teaches: teaches, CanTakeOver: c.keepsStore() && !teaches, Work: []wire.ClassWork{}, Pupils: []wire.Pupil{}}
	visible := k.Pupils
	switch {
	case teaches:
		shown.Offered = c.view().OfferedWork()
		if last := k.Last(); len(last.Games) > 0 {
			shown.Round = &wire.ClassRound{LeftOver: last.LeftOver, Clock: last.Clock}
			for _, game := range last.Games {
				shown.Round.Games = append(shown.Round.Games, game.ID)
			}
		}
	case slices.Contains(k.Pupils, person):
		visible = []string{person}
	case c.keepsStore():
		return shown, nil
	default:
		return wire.Class{}, refuse(Forbidden, "forbidden", "organising.not-in-class")
	}
	for _, work := range k.Work {
		shown.Work = append(shown.Work, c.view().Work(work))
	}
	if shown.Pupils, err = s.pupilsOf(ctx, c, visible); err != nil {
		return shown, err
	}
	return shown, s.fillGrid(ctx, c, k.Work, shown.Pupils)
}

// pupilsOf sorts pupils by name, and numbers namesakes in the order in which they came.
func (s *Service) pupilsOf(ctx context.Context, c Caller, ids []string) ([]wire.Pupil, error) {
	persons, err := s.personsOf(ctx, ids)
	slices.SortStableFunc(persons, func(a, b wire.Person) int { return roster.CompareNames(a.Name, b.Name) })
	pupils, count, seen := make([]wire.Pupil, len(persons)), map[string]int{}, map[string]int{}
	for _, person := range persons {
		count[roster.Fold(person.Name)]++
	}
	for i, person := range persons {
		key := roster.Fold(person.Name)
		seen[key]++
		if pupils[i] = (wire.Pupil{Person: person, Label: person.Name, Namesake: count[key] > 1}); pupils[i].Namesake {
			pupils[i].Label = c.Lang.T("tournament.numbered", "Name", person.Name, "Number", seen[key])
		}
	}
	return pupils, err
}

// teachersClass returns a class to its teacher.
func (s *Service) teachersClass(ctx context.Context, c Caller, id string) (*class.Class, error) {
	person, err := s.person(ctx, c)
	if err != nil {
		return nil, err
	}
	k, err := s.classes.Find(ctx, id)
	if err == nil && k.Teacher != person.ID {
		err = class.ErrNotTeacher
	}
	return k, err
}

func (s *Service) classCards(ctx context.Context, c Caller, in inLog[wire.CardRequest]) (wire.Cards, error) {
	k, err := s.teachersClass(ctx, c, in.ID)
	if err != nil {
		return wire.Cards{}, err
	}
	pupils, err := s.pupilsOf(ctx, c, k.Pupils)
	if err != nil {
		return wire.Cards{}, err
	}
	holders := make([]*cardHolder, len(pupils))
	for i, pupil := range pupils {
		holders[i] = &cardHolder{holder: pupil.ID, person: pupil.ID, name: pupil.Label}
	}
	return s.cardsOf(ctx, holders, in.Body.Replace)
}

// classCSV writes the grid.
func (s *Service) classCSV(ctx context.Context, c Caller, in logID) (*File, error) {
	k, err := s.teachersClass(ctx, c, in.ID)
	if err != nil {
		return nil, err
	}
	shown, err := s.classFor(ctx, c, k.Teacher, k)
	rows := [][]string{{c.Lang.T("sheet.name")}}
	for _, work := range shown.Work {
		rows[0] = append(rows[0], c.Lang.T("sheet.work-done", "Title", work.Title, "Goal", work.Goal), c.Lang.T("sheet.work-wrong", "Title", work.Title))
	}
	rows[0] = append(rows[0], c.Lang.T("sheet.troubles"))
	for _, pupil := range shown.Pupils {
		row := []string{sheet.AsText(pupil.Label)}
		for _, work := range pupil.Work {
			row = append(row, strconv.Itoa(work.Done), strconv.Itoa(work.Wrong))
		}
		var troubles []string
		for _, trouble := range pupil.Troubles {
			troubles = append(troubles, c.Lang.T("sheet.trouble", "Title", trouble.Title, "Wrong", trouble.Wrong, "Tried", trouble.Tried))
		}
		rows = append(rows, append(row, c.Lang.List(troubles)))
	}
	return &File{"autrait-" + k.ID + ".csv", func(w io.Writer) error { return sheet.WriteCSV(w, c.Lang, rows) }}, err
}

// exportClass writes a backup of the class, of its teacher's profile, and of all that is its pupils' own.
func (s *Service) exportClass(ctx context.Context, c Caller, in logID) (*File, error) {
	k, err := s.teachersClass(ctx, c, in.ID)
	if err != nil {
		return nil, err
	}
	queries := []store.Query{{Term: class.Term(k.ID)}, {Kind: people.Kind, Term: store.PersonTerm(k.Teacher)}}
	for _, pupil := range k.Pupils {
		queries = append(queries, store.Query{Term: store.PersonTerm(pupil)})
	}
	return &File{"autrait-" + k.ID + ".jsonl", func(w io.Writer) error { return store.WriteBackup(ctx, w, s.Store, queries...) }}, nil
}

func (s *Service) deleteClass(ctx context.Context, c Caller, in logID) (wire.Done, error) {
	k, err := s.teachersClass(ctx, c, in.ID)
	if err == class.ErrNotFound {
		return wire.Done{}, nil
	} else if err != nil {
		return wire.Done{}, err
	}
	key := class.Kind.Key(k.ID)
	return wire.Done{}, s.disband(ctx, key, k.Teacher, nil, func(ctx context.Context) error { return store.Delete(ctx, s.Store, key) })
}

func boardsOfRound(round class.Round) (boards []screenBoard) {
	for _, game := range round.Games {
		boards = append(boards, screenBoard{game.ID, [2]string{game.White, game.Black}, string(wire.Friendly), round.Clock})
	}
	return boards
}

func followInClass(ctx context.Context, s *Service, key string, person people.Person) (err error) {
	if person.Leaving {
		_, err = s.classes.Apply(ctx, store.IDOf(key), "", class.Forget(person.ID))
	}
	return err
}
