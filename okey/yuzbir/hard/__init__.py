"""`hard` in 101: it lists a few ways to play the turn, and a fitted network says what each is likely to score."""
