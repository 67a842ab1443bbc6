package prose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	decimalPoint = "DECIMAL-POINT"
	slashSign    = "SLASH"
)

var smallOrdinals = strings.Fields(`zeroth first second third fourth fifth sixth seventh eighth ninth tenth
	eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth`)

func spelled(text string) string { return "fs-" + strings.ToUpper(text) }

func count(value int64) Number {
	return Number{Form: Count, Value: value, Gloss: []string{strconv.FormatInt(value, 10)}}
}

// ordinal has a sign of its own up to NINTH. Past that, the ending is spelled.
func ordinal(value int64) Number {
	n := Number{Form: Ordinal, Value: value, Gloss: append(count(value).Gloss, spelled("th")), standIn: []string{"5th"}}
	if value > 0 && value < 10 {
		n.Gloss = []string{strings.ToUpper(smallOrdinals[value])}
	}
	return n
}

func digitByDigit(groups ...string) Number {
	n := Number{Form: Digits, standIn: []string{"5"}}
	for _, group := range groups {
		n.Gloss = append(n.Gloss, spelled(group))
	}
	return n
}

// pair is the end of a year or of a time, where 05 is two digits.
func pair(value int64) string {
	if value < 10 {
		return spelled(fmt.Sprintf("%02d", value))
	}
	return count(value).Gloss[0]
}

// year is signed as two numbers: 19 84. 2000 is a count, 2005 is digits, and 1900 is 19 HUNDRED.
func year(value int64) Number {
	n := count(value)
	switch n.Form, n.standIn = Year, []string{"1990"}; {
	case value%1000 == 0:
	case value%1000 < 10:
		n.Gloss = []string{spelled(n.Gloss[0])}
	case value%100 == 0:
		n.Gloss = []string{pair(value / 100), "HUNDRED"}
	default:
		n.Gloss = []string{pair(value / 100), pair(value % 100)}
	}
	return n
}

// fractionOf is HALF, a count of THIRD to NINTH, or else one number over another.
func fractionOf(above, below Number) Number {
	n := Number{Form: Fraction, standIn: []string{"1/2"}}
	switch proper := above.Form == Count && below.Form == Count && above.Value > 0 && above.Value < below.Value; {
	case proper && below.Value == 2:
		n.Gloss = []string{"HALF"}
	case proper && below.Value < 10:
		n.Gloss = slices.Concat(above.Gloss, ordinal(below.Value).Gloss)
	default:
		n.Gloss = slices.Concat(above.Gloss, []string{slashSign}, below.Gloss)
	}
	return n
}

// with returns a number of some form that has more signs before and after it.
func (n Number) with(form Form, before, after string) Number {
	if n.standIn == nil {
		n.standIn = []string{"5"}
	}
	n.Form, n.Value, n.Gloss = form, 0, slices.Concat(strings.Fields(before), n.Gloss, strings.Fields(after))
	return n
}

// in returns an amount in a unit.
func (n Number) in(form Form, unit string, standIn ...string) Number {
	n = n.with(form, "", unit)
	n.unitSigns, n.standIn = len(strings.Fields(unit)), standIn
	return n
}

func (n Number) unit() []string        { return n.Gloss[len(n.Gloss)-n.unitSigns:] }
func (n Number) withoutUnit() []string { return n.Gloss[:len(n.Gloss)-n.unitSigns] }
