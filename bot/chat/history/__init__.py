"""Past matches and hands: reviews, records and proofs."""
