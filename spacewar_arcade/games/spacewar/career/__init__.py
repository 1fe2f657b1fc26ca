"""Characters: captains who keep their experience from battle to battle."""
