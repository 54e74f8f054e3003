package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/study/collection"
	"github.com/autrait/autrait/internal/study/explain"
	"github.com/autrait/autrait/internal/wire"
)

const (
	maxSavedGame = 2 << 20
	maxFoundRows = 100
)

var visitorKey = regexp.MustCompile(`^visitor-[\w-]{16,100}$`)

var errNoKeptGame = refuse(NotFound, "not-found", "collection.no-game")

// owner returns the caller's collection, and who they are unless they are a visitor.
func (s *Service) owner(ctx context.Context, c Caller) (collection.Owner, people.Person, error) {
	if c.Person == "" && visitorKey.MatchString(c.Token) {
		return collection.OfVisitor(c.Token), people.Person{}, nil
	}
	person, err := s.person(ctx, c)
	return collection.OfPerson(person.ID), person, err
}

// CollectionOf returns the games that a caller sees, and the caller's name: their own collection,
// the games that they have played to the end, and the shared collection.
func (s *Service) CollectionOf(ctx context.Context, c Caller) (v collection.View, name string, _ error) {
	owner, person, err := s.owner(ctx, c)
	v.Owners = []collection.Owner{owner, collection.Shared}
	if err != nil || person.ID == "" {
		return v, "", err
	}
	err = s.eachGame(ctx, store.Query{Term: store.PersonTerm(person.ID), Order: store.LastEnded}, func(game live.Summary) error {
		if id, ok := collection.ParseID(game.ID); ok && game.Ply > 0 {
			version := fmt.Sprint(c.Lang, game.Updated.UnixMilli(), game.Players)
			v.Played = append(v.Played, collection.Played{ID: id, At: game.Updated, Version: version, PGN: func(ctx context.Context) (string, error) {
				played, err := live.Load(ctx, s.Store, id.String())
				if err == live.ErrNotFound {
					return "", nil
				} else if err != nil {
					return "", err
				}
				return pgnOf(played, c.Lang).String(), nil
			}})
		}
		return nil
	})
	return v, person.Name, err
}

func (s *Service) keptGame(ctx context.Context, c Caller, in gameID) (wire.KeptGame, error) {
	v, _, err := s.CollectionOf(ctx, c)
	id, ok := collection.ParseID(in.ID)
	if err != nil || !ok {
		return wire.KeptGame{}, cmp.Or[error](err, errNoKeptGame)
	}
	text, err := s.collections.Read(ctx, v, id)
	return wire.KeptGame{PGN: text.PGN, Origin: wire.GameOrigin(text.Origin), Version: text.Version}, err
}

type saveRequest struct {
	ID   string `param:"id"`
	Body wire.GameToSave
}

// saveGame takes a new game's id from the caller, so that sending it twice keeps one game.
func (s *Service) saveGame(ctx context.Context, c Caller, in saveRequest) (wire.SavedGame, error) {
	owner, _, err := s.owner(ctx, c)
	id, ok := collection.ParseID(in.ID)
	if err != nil || !ok {
		return wire.SavedGame{}, cmp.Or[error](err, Malformed("collection.bad-id"))
	}
	version, err := s.collections.Save(ctx, owner, id, in.Body.PGN, in.Body.Version)
	return wire.SavedGame{Version: version}, err
}

func (s *Service) deleteKeptGame(ctx context.Context, c Caller, in gameID) (wire.DeletedGames, error) {
	id, ok := collection.ParseID(in.ID)
	if !ok {
		return wire.DeletedGames{}, errNoKeptGame
	}
	return s.deleteKept(ctx, c, []collection.ID{id})
}

func (s *Service) deleteFound(ctx context.Context, c Caller, in wire.GameSearch) (wire.DeletedGames, error) {
	found, _, err := s.search(ctx, c, in)
	if err != nil {
		return wire.DeletedGames{}, err
	}
	return s.deleteKept(ctx, c, found.IDs())
}

func (s *Service) deleteKept(ctx context.Context, c Caller, ids []collection.ID) (out wire.DeletedGames, _ error) {
	owner, _, err := s.owner(ctx, c)
	owners := []collection.Owner{owner}
	if c.AtHost {
		owners = append(owners, collection.Shared)
	}
	if err == nil {
		out.Deleted, err = s.collections.Delete(ctx, owners, ids)
	}
	return out, err
}

func (s *Service) search(ctx context.Context, c Caller, in wire.GameSearch) (*collection.Found, *collection.Filter, error) {
	v, name, err := s.CollectionOf(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	query := collection.Query{
		Words: in.Words, Players: []string{in.Player}, White: in.White, Black: in.Black, Opening: in.Opening, Result: in.Result,
		Since: in.Since, Until: in.Until, File: in.File, Import: in.Import, Own: in.Own, Me: name,
	}
	if in.FEN != "" || len(in.Moves) > 0 {
		line, _, err := explain.Replay(explain.Question{FEN: in.FEN, Moves: in.Moves, Notation: c.Notation})
		if err != nil {
			reason, why := explain.Failure(err, c.words())
			return nil, nil, ruled(wire.Refusal{Reason: reason, Explanation: view.Explanation(why)})
		}
		query.Position = line.Position()
	}
	filter, err := collection.NewFilter(query)
	if bad, ok := errors.AsType[*i18n.Error](err); ok {
		return nil, nil, Malformed(bad.Key, bad.Pairs...)
	}
	found, err := s.collections.Search(ctx, v, filter)
	return found, filter, err
}

func (s *Service) findGames(ctx context.Context, c Caller, in wire.SearchPage) (out wire.FoundGames, _ error) {
	order := cmp.Or(collection.Order(in.Order), collection.LastAdded)
	if !slices.Contains(collection.Orders, order) {
		return out, BadChoice("order", order, collection.Orders...)
	}
	found, filter, err := s.search(ctx, c, in.Search)
	if err != nil {
		return out, err
	}
	var rows []collection.Row
	if in.Count > 0 {
		list, err := found.List(ctx, order)
		if id, ok := collection.ParseID(in.Around); ok && err == nil {
			in.First = list.Place(id) - 1
		}
		if in.First = max(in.First, 0); err == nil {
			rows, err = list.Rows(ctx, in.First, min(in.Count, maxFoundRows), c.Lang.String())
		}
		if err != nil {
			return out, err
		}
	}
	out = c.view().Found(found.Tree.Score(), filter.Branches(&found.Tree), rows)
	out.Searched, out.First = found.Searched, in.First
	return out, nil
}

func (s *Service) foundFiles(ctx context.Context, c Caller, in wire.GameSearch) (wire.FoundFiles, error) {
	const most = 500
	out := wire.FoundFiles{Files: []wire.FoundFile{}}
	found, _, err := s.search(ctx, c, in)
	if err != nil {
		return out, err
	}
	list, _ := found.List(ctx, collection.LastAdded) // this order reads nothing
	files, err := list.Files(ctx)
	for _, file := range files[:min(len(files), most)] {
		out.Files = append(out.Files, wire.FoundFile(file))
	}
	return out, err
}

func (s *Service) exportFound(ctx context.Context, c Caller, in wire.GameSearch) (*File, error) {
	found, _, err := s.search(ctx, c, in)
	return &File{"autrait-collection.pgn", func(w io.Writer) error { return found.WritePGN(ctx, w) }}, err
}

// adoptCollection makes a visitor's collection a person's.
func (s *Service) adoptCollection(ctx context.Context, key string, person people.Person) error {
	if !visitorKey.MatchString(key) {
		return nil
	}
	return s.collections.Move(ctx, collection.OfVisitor(key), collection.OfPerson(person.ID))
}
