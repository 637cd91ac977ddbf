"""What is drawn over the battlefield."""
