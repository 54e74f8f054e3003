package server

import "github.com/autrait/autrait/internal/wire"

// maxQuestion holds the moves of the longest game that the Laws allow.
const maxQuestion = 256 << 10

// A worded is a refusal of the rules that is already in the requester's language.
type worded struct{ wire.Refusal }

func (w worded) Error() string { return w.Text }

func (s *Server) explain(r *request, in wire.Question) (wire.Answer, error) {
	answer, refusal := r.view.Answer(in)
	if refusal != nil {
		return answer, worded{*refusal}
	}
	return answer, nil
}
