subdir('ogre_nodes')
