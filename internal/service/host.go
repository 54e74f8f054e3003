package service

import (
	"context"

	"github.com/autrait/autrait/internal/wire"
)

// A Host is the program, when a person has started it on their own computer and may have no terminal.
type Host interface {
	// Network reports whether other devices can connect, and at which addresses.
	Network() (open bool, addresses []string)
	SetOpen(open bool) error
	// Quit begins the shutdown, in which the requests under way are still answered.
	Quit()
}

var errNotAtHost = refuse(Forbidden, "forbidden", "service.not-at-host")

func (s *Service) controlsHost(c Caller) bool { return s.host != nil && c.AtHost }

func (s *Service) describeHost(_ context.Context, c Caller, _ none) (wire.Host, error) {
	if !s.controlsHost(c) {
		return wire.Host{Addresses: []string{}}, nil
	}
	open, addresses := s.host.Network()
	return wire.Host{Controls: true, Open: open, Addresses: append([]string{}, addresses...)}, nil
}

func (s *Service) letOthersJoin(ctx context.Context, c Caller, in wire.Joining) (wire.Host, error) {
	switch {
	case !s.controlsHost(c):
		return wire.Host{}, errNotAtHost
	case in.Open == nil:
		return wire.Host{}, missing("open")
	}
	if err := s.host.SetOpen(*in.Open); err != nil {
		return wire.Host{}, refuse(WrongMoment, "cannot-listen", "service.cannot-listen", "Cause", err)
	}
	return s.describeHost(ctx, c, none{})
}

func (s *Service) quit(_ context.Context, c Caller, _ none) (wire.Done, error) {
	if !s.controlsHost(c) {
		return wire.Done{}, errNotAtHost
	}
	s.host.Quit()
	return wire.Done{}, nil
}
