import '../../tools';
