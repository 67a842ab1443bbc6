package job

import (
	"context"
	"fmt"

	"signloop/anim"
	"signloop/asl"
)

// Clips plans each sentence on its own, for one export. It stops as soon as they pass an export's limits.
func (p *Performer) Clips(ctx context.Context, sentences []Sentence) (performances []*anim.Performance, err error) {
	for _, s := range sentences {
		performance, err := p.Perform(ctx, s)
		if err != nil {
			return nil, err
		}
		if performance == nil {
			continue
		}
		performances = append(performances, performance)
		if err := p.Signer.CheckExport(performances...); err != nil {
			return nil, s.blame(err)
		}
	}
	if len(sentences) > 0 && performances == nil {
		return nil, fmt.Errorf("%w in any line", asl.ErrNothingToSign)
	}
	return performances, nil
}
