package tui

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/learn/lessons"
)

// heading marks a line of a page that the full screen sets in bold.
const heading = "# "

// bullet begins an item of a list.
const bullet = "  - "

// commandHelp lists how to move, and every verb but those left out.
func (s *session) commandHelp(without ...verb) []string {
	page := []string{heading + s.lang.T("terminal.help.moving"), s.lang.T("terminal.help.moving.text", s.letterFacts()...)}
	for i, verbs := range [][]verb{gameVerbs, otherVerbs} {
		page = append(page, "", heading+s.lang.T("terminal.help.group."+strconv.Itoa(i)))
		for _, v := range verbs {
			if slices.Contains(without, v) {
				continue
			}
			usage := v.in(s.lang)
			if key := "terminal.argument." + string(v); s.lang.Has(key) {
				usage += " " + s.lang.T(key)
			}
			page = append(page, fmt.Sprintf("  %-22s %s", usage, s.lang.T("terminal.help."+string(v))))
		}
	}
	return append(page, "", s.lang.T("terminal.help.sides"))
}

// lessonPage returns the lesson with that number, id or title; with none, that of
// the latest explanation; and failing that, the list of lessons.
func (s *session) lessonPage(name string) (reply, error) {
	if name == "" {
		s.mu.Lock()
		name = s.lesson
		s.mu.Unlock()
	}
	for i, lesson := range lessons.Course() {
		if name == strconv.Itoa(i+1) || name == lesson.ID || fold(name) == fold(lesson.Title(s.lang)) {
			page := []string{heading + lesson.Title(s.lang), lesson.Summary(s.lang)}
			for _, point := range lesson.Points {
				paragraph, items := point.Explain(s.lang)
				page = append(page, "", heading+point.Title(s.lang), paragraph.Text)
				for _, item := range items {
					page = append(page, bullet+item)
				}
				page = append(page, illustration(s.Words, point, s.inWords)...)
			}
			return reply{page: append(page, "", s.lang.T("terminal.lesson.exercises", "ID", lesson.ID))}, nil
		}
	}
	page := []string{heading + s.lang.T("terminal.lesson.list")}
	if name != "" {
		page = append([]string{s.lang.T("terminal.lesson.unknown", "Name", i18n.Excerpt(name)), ""}, page...)
	}
	for i, lesson := range lessons.Course() {
		page = append(page, fmt.Sprintf("%3d. %s", i+1, lesson.Title(s.lang)))
	}
	return reply{page: page}, nil
}

func (s *session) lessonTitle(id string) (string, bool) {
	for _, lesson := range lessons.Course() {
		if lesson.ID == id {
			return lesson.Title(s.lang), true
		}
	}
	return "", false
}
