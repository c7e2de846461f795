"""The searches as a textbook has them, to be watched and compared. No answer rests on them."""
