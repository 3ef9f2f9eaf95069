"""The suite of everyday tensor operators. All contenders write into arrays made beforehand."""
