package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"slices"
	"time"
)

// A member is a file of an archive.
type member struct {
	path    string
	mode    fs.FileMode
	content []byte
}

// stamp dates every member, so that archives do not depend on when they were built.
var stamp = time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC)

// packTar stores a member that repeats an earlier one as a hard link to it.
func packTar(folder string, members []member) ([]byte, error) {
	var packed bytes.Buffer
	compressed := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressed)
	for i, m := range members {
		header := &tar.Header{Name: folder + "/" + m.path, Mode: int64(m.mode), Size: int64(len(m.content)), ModTime: stamp}
		if first := slices.IndexFunc(members, func(other member) bool { return bytes.Equal(other.content, m.content) }); first < i {
			header.Typeflag, header.Linkname, header.Size, m.content = tar.TypeLink, folder+"/"+members[first].path, 0, nil
		}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(m.content); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressed.Close())
	return packed.Bytes(), err
}

func packZip(folder string, members []member) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, m := range members {
		header := &zip.FileHeader{Name: folder + "/" + m.path, Method: zip.Deflate, Modified: stamp}
		header.SetMode(m.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(m.content); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
