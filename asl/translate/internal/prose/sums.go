package prose

import "slices"

// operators are the signs of arithmetic's symbols.
var operators = map[string][]string{
	"+": {"PLUS"}, "-": {"NEGATIVE"}, "*": {"CALCULATE"}, "×": {"CALCULATE"}, "x": {"CALCULATE"}, "÷": {"DIVIDE"},
	"=": {"EQUAL"}, "≠": {"NOT", "EQUAL"}, "^": {spelled("power")}, "±": {"PLUS", "OR", "NEGATIVE"},
}

// sum joins "2 + 2 = 4", "5 ± 1" and "2x4", so that no rule of grammar can reorder them.
func (r *reader) sum(_, ts tokens, i int) (tokens, int) {
	if ts[i].Kind != Numeric {
		return nil, 0
	}
	n, end := ts[i].Number.with(Decimal, "", ""), i+1
	for ; end-i < MaxTokens && ts.at(end+1).Kind == Numeric; end += 2 {
		operator := ts.symbol(end)
		if ts.word(end) == "x" {
			operator = "x"
		}
		signs := operators[operator]
		if signs == nil || operator == "-" && !ts.isSum(end) {
			break
		}
		if (operator == "x" || operator == "×") && !ts.isEquation(end) {
			signs = []string{spelled("x")} // it may be a size
		}
		n.Gloss = slices.Concat(n.Gloss, signs, ts[end+1].Number.Gloss)
	}
	if end == i+1 {
		return nil, 0
	}
	n.unitSigns = 0
	return tokens{ts.joined(i, end, n)}, end - i
}

// isEquation reports whether an operator has an equals sign soon after it, or the question is what it makes.
func (ts tokens) isEquation(operator int) bool {
	const reach = 6 // tokens
	equals := func(t Token) bool { return t.Text == "=" || t.Text == "equals" }
	return slices.ContainsFunc(ts[operator:min(len(ts), operator+reach)], equals) || ts.word(operator-3) == "what" && ts.word(operator+2) == ""
}

// isSum reports whether a dash is a minus.
func (ts tokens) isSum(dash int) bool {
	return ts.symbol(dash) == "-" && ts.is(dash-1, amountForms...) && ts.isEquation(dash)
}
