package server

import "testing"

type writes []string

func (w *writes) Write(p []byte) (int, error) {
	*w = append(*w, string(p))
	return len(p), nil
}

func TestACorkJoinsOnlyWhatItHolds(t *testing.T) {
	var sent writes
	c := cork{conn: &sent}
	write := func(text string) { _, _ = c.Write([]byte(text)) }
	write("state")
	c.hold()
	c.hold()
	write("update,")
	c.release()
	write("ack")
	c.release()
	c.hold()
	c.release()
	write("presence")
	expect(t, "the writes", sent, `["state","update,ack","presence"]`)
}
