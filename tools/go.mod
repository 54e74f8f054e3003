module github.com/autrait/autrait/tools

go 1.26.0

require github.com/autrait/autrait v0.0.0

replace github.com/autrait/autrait => ../
