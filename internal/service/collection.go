package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/study/collection"
	"github.com/autrait/autrait/internal/study/explain"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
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

// seenBy returns the games that a caller sees, and who they are unless they are a visitor.
func (s *Service) seenBy(ctx context.Context, c Caller) (collection.View, people.Person, error) {
	owner, person, err := s.owner(ctx, c)
	if err != nil || person.ID == "" {
		return collection.View{Owners: []collection.Owner{owner, collection.Shared}}, person, err
	}
	v, err := s.CollectionOf(ctx, person.ID, c.Lang)
	return v, person, err
}

// CollectionOf returns the games that a person sees: their own collection, the games that they
// have played to the end, and the shared collection.
func (r Reader) CollectionOf(ctx context.Context, person string, lang i18n.Lang) (collection.View, error) {
	v := collection.View{Owners: []collection.Owner{collection.OfPerson(person), collection.Shared}}
	err := r.eachGame(ctx, store.Query{Term: store.PersonTerm(person), Order: store.LastEnded}, func(game live.Summary) error {
		if id, ok := collection.ParseID(game.ID); ok && game.Ply > 0 {
			version := fmt.Sprint(lang, game.Updated.UnixMilli(), game.Players)
			v.Played = append(v.Played, collection.Played{ID: id, At: game.Updated, Version: version, PGN: func(ctx context.Context) (string, error) {
				played, err := live.Load(ctx, r.Store, id.String())
				if err == live.ErrNotFound {
					return "", nil
				} else if err != nil {
					return "", err
				}
				return pgnOf(played, lang).String(), nil
			}})
		}
		return nil
	})
	return v, err
}

func (s *Service) keptGame(ctx context.Context, c Caller, in gameID) (wire.KeptGame, error) {
	v, _, err := s.seenBy(ctx, c)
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
	if based := in.Body.Version; based == nil || *based == 0 {
		if err := c.spend(NewGames); err != nil {
			return wire.SavedGame{}, err
		}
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
	found, err := s.search(ctx, c, in)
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

// A searched is a search that has been made.
type searched struct {
	*collection.Found
	filter *collection.Filter
	line   *chess.Line // to the position
}

var (
	typedFEN   = regexp.MustCompile(`^\s*(\w{1,8}/){7}\w`)
	typedMoves = regexp.MustCompile(`^\s*1\s*\.\s*(\pL[a-h]?[1-8]\b|$)`)
)

func (s *Service) search(ctx context.Context, c Caller, in wire.GameSearch) (out searched, _ error) {
	if err := c.turn.take(ctx, false); err != nil {
		return out, err
	}
	v, person, err := s.seenBy(ctx, c)
	if err != nil {
		return out, err
	}
	if typedFEN.MatchString(in.Words) {
		in.FEN, in.Words = in.Words, ""
	} else if typedMoves.MatchString(in.Words) {
		in.Moves, in.Words = append(pgn.SplitMoves(in.Words), in.Moves...), ""
	}
	if out.line, _, err = explain.Replay(explain.Question{FEN: in.FEN, Variant: variantOf(in.Chess960), Moves: in.Moves, Notation: c.Notation}); err != nil {
		reason, why := explain.Failure(err, c.words())
		return out, ruled(wire.Refusal{Reason: reason, Explanation: view.Explanation(why)})
	}
	query := collection.Query{
		Words: in.Words, White: in.White, Black: in.Black, Opening: in.Opening, Result: in.Result,
		Since: in.Since, Until: in.Until, File: in.File, Import: in.Import, Own: in.Own, Me: person.Name,
	}
	if in.FEN != "" || len(in.Moves) > 0 {
		query.Position = out.line.Position()
	}
	out.filter, err = collection.NewFilter(query)
	if bad, ok := errors.AsType[*i18n.Error](err); ok {
		return out, Malformed(bad.Key, bad.Pairs...)
	}
	out.Found, err = s.collections.Search(ctx, v, out.filter)
	return out, err
}

func (s *Service) findGames(ctx context.Context, c Caller, in wire.SearchPage) (out wire.FoundGames, _ error) {
	order := cmp.Or(collection.Order(in.Order), collection.LastAdded)
	if !slices.Contains(collection.Orders, order) {
		return out, BadChoice("order", order, collection.Orders...)
	}
	found, err := s.search(ctx, c, in.Search)
	if err != nil {
		return out, err
	}
	var rows []collection.Row
	score := found.Tree.Score()
	if in.Count = min(in.Count, maxFoundRows); in.Count > 0 {
		if in.First >= score.Games { // as after a deletion
			in.First = (score.Games - 1) / in.Count * in.Count
		}
		list, err := found.List(ctx, order)
		if id, ok := collection.ParseID(in.Around); ok && err == nil {
			in.First = list.Place(id) - 1
		}
		if in.First = max(in.First, 0); err == nil {
			rows, err = list.Rows(ctx, in.First, in.Count, c.Lang.String())
		}
		if err != nil {
			return out, err
		}
	}
	out = c.view().Found(found.line, score, found.filter.Branches(&found.Tree), rows)
	deletable := []collection.Origin{collection.FromBoard, collection.FromImport}
	if c.AtHost {
		deletable = append(deletable, collection.FromShared)
	}
	out.Empty, out.First, out.Deletable = found.Searched == 0, in.First, found.CountFrom(deletable...)
	for i, row := range rows {
		out.Rows[i].Deletable = slices.Contains(deletable, row.Origin)
	}
	return out, nil
}

func (s *Service) foundFiles(ctx context.Context, c Caller, in wire.GameSearch) (wire.FoundFiles, error) {
	const most = 500
	out := wire.FoundFiles{Files: []wire.FoundFile{}}
	found, err := s.search(ctx, c, in)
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
	found, err := s.search(ctx, c, in)
	return &File{"autrait-collection.pgn", func(w io.Writer) error { return found.WritePGN(ctx, w) }}, err
}

// adoptCollection makes a visitor's collection a person's.
func (s *Service) adoptCollection(ctx context.Context, key string, person people.Person) error {
	if !visitorKey.MatchString(key) {
		return nil
	}
	return s.collections.Move(ctx, collection.OfVisitor(key), collection.OfPerson(person.ID))
}
