package client

import (
	"errors"
	"net/url"
	"strings"
)

// Link is the address of a game's page.
type Link struct {
	Origin string
	ID     string
	// Invite is empty in a link to watch.
	Invite string
}

// ErrBadLink is returned for text that is not the address of a game.
var ErrBadLink = errors.New("want a link such as http://HOST:PORT/game/ID#invite=SECRET")

// ParseLink reads an invitation or a plain link to a game.
func ParseLink(text string) (Link, error) {
	u, err := url.Parse(strings.TrimSpace(text))
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return Link{}, ErrBadLink
	}
	id, found := strings.CutPrefix(strings.TrimSuffix(u.Path, "/"), "/game/")
	fragment, err := url.ParseQuery(u.EscapedFragment())
	if !found || err != nil || id == "" || strings.Contains(id, "/") {
		return Link{}, ErrBadLink
	}
	origin := url.URL{Scheme: u.Scheme, Host: u.Host}
	return Link{Origin: origin.String(), ID: id, Invite: fragment.Get("invite")}, nil
}

// String puts the invitation in the fragment, which a browser sends to no server.
func (l Link) String() string {
	text := l.Origin + "/game/" + url.PathEscape(l.ID)
	if l.Invite != "" {
		text += "#invite=" + url.QueryEscape(l.Invite)
	}
	return text
}
