"""The suite of products, convolutions and softmax."""
