package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io"
)

// A backup file is lines of JSON: a header, a line for each log, and a last line with the SHA-256 of all those before it.
// The header may hold what a device keeps outside the store.
const (
	backupFormat  = "autrait-backup"
	backupVersion = 2
)

// A backupLine is any line of the file.
type backupLine struct {
	Format  string          `json:"format,omitempty"`
	Version int             `json:"version,omitempty"`
	Device  json.RawMessage `json:"device,omitempty"`

	Key     string         `json:"key,omitempty"`
	Records []backupRecord `json:"records,omitempty"`

	SHA256 string `json:"sha256,omitempty"`
}

type backupRecord struct {
	At        int64           `json:"at"`
	CommandID string          `json:"command_id,omitempty"`
	Body      json.RawMessage `json:"body"`
}

// WriteBackup writes the logs that the queries find, whatever their kind, each once.
// A record that is not JSON, in a damaged log, is written as null.
func WriteBackup(ctx context.Context, w io.Writer, s Store, queries ...Query) error {
	return WriteDeviceBackup(ctx, w, s, nil, queries...)
}

// WriteDeviceBackup is [WriteBackup] for a device that keeps some JSON of its own.
func WriteDeviceBackup(ctx context.Context, w io.Writer, s Store, device []byte, queries ...Query) error {
	sum := sha256.New()
	out := json.NewEncoder(io.MultiWriter(w, sum))
	out.SetEscapeHTML(false)
	if err := out.Encode(backupLine{Format: backupFormat, Version: backupVersion, Device: device}); err != nil {
		return err
	}
	written := map[string]bool{}
	for _, query := range queries {
		for row, err := range All(ctx, s, query) {
			if err == nil && !written[row.Key] {
				written[row.Key], err = true, writeLog(ctx, out, s, row.Key)
			}
			if err != nil {
				return err
			}
		}
	}
	return out.Encode(backupLine{SHA256: hex.EncodeToString(sum.Sum(nil))})
}

func writeLog(ctx context.Context, out *json.Encoder, s Store, key string) error {
	records, err := s.Read(ctx, key, 0)
	if err != nil {
		return Unavailable(err)
	} else if len(records) == 0 {
		return nil // deleted meanwhile
	}
	line := backupLine{Key: key, Records: make([]backupRecord, len(records))}
	for i, record := range records {
		if line.Records[i] = (backupRecord{At: record.At.UnixMilli(), CommandID: record.CommandID}); json.Valid(record.Body) {
			line.Records[i].Body = record.Body
		}
	}
	return out.Encode(line)
}
